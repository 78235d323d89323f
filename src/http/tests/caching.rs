use super::App;
use crate::site::Source;
use crate::testing::{Fixture, html, sample};

fn sources(app: &App, target: &str) -> [String; 2] {
    [(); 2].map(|()| app.get(target).source().to_owned())
}

fn etag(app: &App, target: &str) -> String {
    app.get(target).header("etag").unwrap().to_owned()
}

#[test]
fn a_page_is_rendered_once_and_then_served_from_the_cache() {
    let app = App::of(&sample());
    for target in ["/", "/locations/leeds", "/reviews?page=2", "/contact?subject=Review"] {
        let (first, second) = (app.get(target), app.get(target));
        assert_eq!((first.source(), second.source()), ("render", "hit"), "{target}");
        assert_eq!(first.text(), second.text());
    }
}

#[test]
fn page_data_is_cached_alike_and_equals_the_inline_data() {
    let app = App::of(&sample());
    let address = app.data_address("/locations/leeds");
    assert_eq!(sources(&app, &address), ["render", "hit"]);
    let response = app.get(&address);
    assert_eq!(response.header("content-type"), Some("application/json"));
    assert!(response.header("cache-control").unwrap().contains("immutable"));
    let mut data: serde_json::Value = serde_json::from_str(&response.text()).unwrap();
    let page = app.page("/locations/leeds");
    // A document has these only as markup.
    for name in ["art", "css"] {
        let markup = data.as_object_mut().unwrap().remove(name).unwrap();
        assert!(page.contains(markup.as_str().unwrap()), "{name}");
    }
    assert_eq!(data, html::page_data(&page)["page"]);
}

#[test]
fn searches_are_never_stored() {
    let app = App::of(&sample());
    for target in ["/blog?q=key", "/reviews?page=18", "/contact?subject=x"] {
        assert_eq!(sources(&app, target), ["render", "render"], "{target}");
    }
    assert_eq!(sources(&app, "/blog"), ["render", "hit"]);
}

#[test]
fn tracking_parameters_share_the_clean_pages_entry() {
    let app = App::of(&sample());
    let first = app.page("/?utm_source=tracked");
    assert!(!first.contains("tracked"));
    for target in ["/", "/?gclid=x"] {
        let response = app.get(target);
        assert_eq!((response.source(), response.text()), ("hit", first.clone()));
    }
}

#[test]
fn no_cache_renders_every_request() {
    for target in ["/", "/nowhere"] {
        App::shared().get(target);
        assert_eq!(sources(&App::uncached(), target), ["render", "render"]);
    }
}

#[test]
fn a_conditional_get_is_304_with_a_weak_etag_and_vary() {
    let app = App::shared();
    for target in ["/", "/blog?q=key", "/sitemap.xml", &html::app_chunk(&app.page("/"))] {
        let tag = etag(&app, target);
        assert!(tag.starts_with("W/\""));
        let response = app.request("GET", target, &[&format!("If-None-Match: \"old\", {tag}")]);
        assert_eq!((response.status, response.header("etag")), (304, Some(&*tag)), "{target}");
        assert_eq!(response.header("vary"), Some("accept-encoding"));
        assert_eq!(response.header("content-length"), None);
        assert_eq!(app.request("GET", target, &["If-None-Match: \"old\""]).status, 200);
    }
}

#[test]
fn a_page_that_does_not_exist_is_never_304() {
    let app = App::shared();
    for (target, status) in [("/reviews", 304), ("/reviews?page=18", 404), ("/nowhere", 404)] {
        assert_eq!(app.request("GET", target, &["If-None-Match: *"]).status, status, "{target}");
    }
}

#[test]
fn etags_agree_across_restarts_and_differ_between_addresses() {
    let tags = |app: App| ["/", "/blog", "/blog?q=key"].map(|target| etag(&app, target));
    let first = tags(App::of(&sample()));
    assert_eq!(first, tags(App::uncached()));
    assert!(first[0] != first[1] && first[1] != first[2]);
}

#[test]
fn etags_change_with_the_content_and_the_base_url() {
    let content = Fixture::new();
    let tag = |source: Source| etag(&App::of(&source), "/");
    let before = tag(content.source());
    let base_url = Some("https://other.example".into());
    assert_ne!(tag(Source { base_url, ..content.source() }), before);
    assert_ne!(tag(content.edit("site.toml", "day = 61", "day = 62").source()), before);
}

#[test]
fn unknown_addresses_of_one_kind_share_one_render() {
    let app = App::of(&Fixture::new().source());
    for (first, others) in [
        ("/nowhere", ["/wp-admin/x123.php", "/assets/gone.js", "/_data/0/a.json"]),
        ("/services/a", ["/services/b", "/services/c/", "/services/d?q=e"]),
    ] {
        let rendered = app.get(first);
        assert_eq!((rendered.status, rendered.source()), (404, "render"));
        for target in others {
            let cached = app.request("GET", target, &["Accept-Encoding: br"]);
            assert_eq!((cached.status, cached.source()), (404, "hit"), "{target}");
            assert_eq!((cached.header("etag"), cached.text()), (None, rendered.text()));
        }
    }
}
