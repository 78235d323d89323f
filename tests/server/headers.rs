use crate::support::{Response, Server, assert_has, assert_lacks, html};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

#[test]
fn every_kind_of_response_has_the_security_headers() {
    let server = Server::troubled(&[]);
    let home = server.page("/");
    let image = html::only(&home, r#"apple-touch-icon" href="(.*?)""#);
    let data = format!("/_data/{}/pages/about.json", server.version());
    let (script, too_long) = (html::app_chunk(&home), "/a".repeat(3000));
    let targets = ["/", "/about", &data, &script, &image, "/robots.txt", "/healthz"];
    let mut responses = Vec::from(targets.map(|target| server.get(target)));
    responses.extend(["/ABOUT", "/nowhere", &too_long, "/throws"].map(|target| server.get(target)));
    responses.push(server.request("POST", "/", &[]));
    responses.push(server.request("GET", "/", &["If-None-Match: *"]));
    responses.push(server.request("GET", "/", &["no colon"]));
    responses.push(server.request("GET", "/", &["Many: headers"; 200]));

    let mut statuses: Vec<u16> = responses.iter().map(|response| response.status).collect();
    statuses.dedup();
    assert_eq!(statuses, [200, 301, 404, 414, 500, 405, 304, 400, 431]);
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
    let server = Server::troubled(&[]);
    for response in ["/", "/nowhere", "/throws"].map(|target| server.get(target)) {
        let stylesheet = html::only(&response.text(), "<style>(.*?)</style>");
        let hash = BASE64_STANDARD.encode(Sha256::digest(stylesheet));
        assert_has(response.header("content-security-policy").unwrap(), &hash);
    }
}

#[test]
fn hashed_files_are_immutable_and_pages_are_revalidated() {
    let server = Server::start();
    for link in html::local_links(&server.page("/")) {
        let is_hashed = link.starts_with("/assets/") || link.starts_with("/images/");
        let expected = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
        assert_eq!(server.get(&link).header("cache-control"), Some(expected), "{link}");
    }
}

#[test]
fn head_has_gets_status_and_headers_and_a_true_length_or_none() {
    let lasting = |response: &Response| {
        let passing = ["date", "server-timing", "content-length", "transfer-encoding"];
        let mut headers = response.headers.clone();
        headers.retain(|(name, _)| !passing.contains(&name.as_str()));
        headers.sort();
        (response.status, headers)
    };
    let server = Server::start();
    // One connection, so that a body sent after a HEAD would spoil the next response.
    let mut connection = server.connect();
    for target in ["/about", "/about", "/blog?q=key", "/nowhere", "/ABOUT", "/sitemap.xml"] {
        let [head, get] = ["HEAD", "GET"].map(|method| connection.request(method, target, &[]));
        assert_eq!(lasting(&head), lasting(&get), "{target}");
        let length = get.bytes().len().to_string();
        assert_eq!(head.header("content-length").unwrap_or(&length), length, "{target}");
    }
}
