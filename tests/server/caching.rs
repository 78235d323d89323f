use crate::support::{Content, Server, html};

fn sources(server: &Server, target: &str) -> [String; 2] {
    [(); 2].map(|()| server.get(target).source().to_owned())
}

fn etag(server: &Server, target: &str) -> String {
    server.get(target).header("etag").unwrap().to_owned()
}

#[test]
fn a_page_is_rendered_once_and_then_served_from_the_cache() {
    let server = Server::start();
    for target in ["/", "/locations/leeds", "/reviews?page=2", "/contact?subject=Review"] {
        let (first, second) = (server.get(target), server.get(target));
        assert_eq!((first.source(), second.source()), ("render", "hit"), "{target}");
        assert_eq!(first.text(), second.text());
    }
}

#[test]
fn page_data_is_cached_alike_and_equals_the_inline_data() {
    let server = Server::start();
    let address = format!("/_data/{}/pages/locations/leeds.json", server.version());
    assert_eq!(sources(&server, &address), ["render", "hit"]);
    let response = server.get(&address);
    assert_eq!(response.header("content-type"), Some("application/json"));
    assert!(response.header("cache-control").unwrap().contains("immutable"));
    let data: serde_json::Value = serde_json::from_str(&response.text()).unwrap();
    assert_eq!(data, html::page_data(&server.page("/locations/leeds"))["page"]);
}

#[test]
fn searches_and_junk_are_never_stored() {
    let server = Server::start();
    for target in ["/blog?q=key", "/reviews?page=18", "/contact?subject=x", "/nowhere"] {
        assert_eq!(sources(&server, target), ["render", "render"], "{target}");
    }
    assert_eq!(sources(&server, "/blog"), ["render", "hit"]);
}

#[test]
fn tracking_parameters_share_the_clean_pages_entry() {
    let server = Server::start();
    let first = server.page("/?utm_source=tracked");
    assert!(!first.contains("tracked"));
    for target in ["/", "/?gclid=x"] {
        let response = server.get(target);
        assert_eq!((response.source(), response.text()), ("hit", first.clone()));
    }
}

#[test]
fn real_pages_stay_cached_through_5000_junk_addresses() {
    let content = Content::fixture();
    let server = content.serve();
    server.page("/");
    let mut connection = server.connect();
    for n in 0..5000 {
        assert_eq!(connection.request("GET", &format!("/junk-{n}"), &[]).status, 404);
    }
    assert_eq!(server.get("/").source(), "hit");
}

#[test]
fn no_cache_renders_every_request() {
    assert_eq!(sources(&Server::with(&["--no-cache"]), "/"), ["render", "render"]);
}

#[test]
fn a_conditional_get_is_304_with_a_weak_etag_and_vary() {
    let server = Server::start();
    for target in ["/", "/blog?q=key", "/sitemap.xml", &html::app_chunk(&server.page("/"))] {
        let tag = etag(&server, target);
        assert!(tag.starts_with("W/\""));
        let response = server.request("GET", target, &[&format!("If-None-Match: \"old\", {tag}")]);
        assert_eq!((response.status, response.header("etag")), (304, Some(&*tag)), "{target}");
        assert_eq!(response.header("vary"), Some("accept-encoding"));
        assert_eq!(response.header("content-length"), None);
        assert_eq!(server.request("GET", target, &["If-None-Match: \"old\""]).status, 200);
    }
}

#[test]
fn a_page_that_does_not_exist_is_never_304() {
    let server = Server::start();
    for (target, status) in [("/reviews", 304), ("/reviews?page=18", 404), ("/nowhere", 404)] {
        assert_eq!(server.request("GET", target, &["If-None-Match: *"]).status, status, "{target}");
    }
}

#[test]
fn etags_agree_across_restarts_and_differ_between_addresses() {
    let tags = |server: Server| ["/", "/blog", "/blog?q=key"].map(|target| etag(&server, target));
    let first = tags(Server::start());
    assert_eq!(first, tags(Server::with(&["--no-cache"])));
    assert!(first[0] != first[1] && first[1] != first[2]);
}

#[test]
fn etags_change_with_the_content_the_base_url_and_the_bundle() {
    let content = Content::sample();
    content.edit("site.toml", "day = 75", "day = 76");
    let before = etag(&Server::start(), "/");
    let elsewhere = Server::with(&["--base-url", "https://other.example"]);
    for changed in [content.serve(), elsewhere, Server::troubled(&[])] {
        assert_ne!(etag(&changed, "/"), before);
    }
}
