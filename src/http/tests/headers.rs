use super::App;
use crate::http::layers;
use crate::testing::{SAMPLE_PHONE, assert_has, assert_lacks, html};
use axum::Router;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// The real layers around a handler with a bug.
fn panicking() -> App {
    async fn handler() {
        panic!("on purpose");
    }
    let site = App::shared().site;
    App { router: layers::apply(Router::new().fallback(handler), site.clone()), site }
}

#[test]
fn a_panic_gets_the_error_page() {
    let response = panicking().get("/");
    assert_eq!(response.status, 500);
    assert_has(&response.text(), SAMPLE_PHONE);
    assert_lacks(&response.text(), "on purpose");
}

#[test]
fn every_kind_of_response_has_the_security_headers() {
    let app = App::shared();
    let home = app.page("/");
    let image = html::only(&home, r#"apple-touch-icon" href="(.*?)""#);
    let data = app.data_address("/about");
    let (script, too_long) = (html::app_chunk(&home), "/a".repeat(5000));
    let targets = ["/", "/about", &data, &script, &image, "/robots.txt", "/healthz"];
    let mut responses = Vec::from(targets.map(|target| app.get(target)));
    responses.extend(["/ABOUT", "/nowhere", &too_long].map(|target| app.get(target)));
    responses.push(panicking().get("/"));
    responses.push(app.request("POST", "/", &[]));
    responses.push(app.request("GET", "/", &["If-None-Match: *"]));
    responses.push(app.request("GET", "/", &["Host: a", "Host: b"]));

    let mut statuses: Vec<u16> = responses.iter().map(|response| response.status).collect();
    statuses.dedup();
    assert_eq!(statuses, [200, 301, 404, 414, 500, 405, 304, 400]);
    for response in responses {
        let policy = response.header("content-security-policy").unwrap();
        assert_has(policy, "default-src 'self'");
        assert_lacks(policy, "unsafe-");
        assert_eq!(response.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(response.header("x-frame-options"), Some("DENY"));
        for name in ["referrer-policy", "permissions-policy", "strict-transport-security"] {
            assert!(response.header(name).is_some(), "{name} on a {}", response.status);
        }
    }
}

#[test]
fn the_policy_allows_the_stylesheet_of_pages_and_of_the_error_page() {
    let app = App::shared();
    let pages = ["/", "/about", "/blog", "/blog?page=99", "/nowhere"].map(|path| app.get(path));
    for response in pages.into_iter().chain([panicking().get("/")]) {
        let policy = response.header("content-security-policy").unwrap();
        let styles = html::all(&response.text(), "<style[^>]*>(.*?)</style>");
        assert!(styles.len() >= 3 && policy.matches("sha256-").count() <= 4, "{policy}");
        for css in styles {
            assert_has(policy, &BASE64_STANDARD.encode(Sha256::digest(css)));
        }
    }
}

#[test]
fn hashed_files_are_immutable_and_pages_are_revalidated() {
    let app = App::shared();
    for link in html::local_links(&app.page("/")) {
        let is_hashed = link.starts_with("/assets/") || link.starts_with("/images/");
        let expected = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
        assert_eq!(app.get(&link).header("cache-control"), Some(expected), "{link}");
    }
}
