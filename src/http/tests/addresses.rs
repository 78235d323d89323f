use super::App;
use crate::testing::{assert_has, assert_lacks, html, sample};

#[test]
fn each_unknown_thing_has_its_own_404_screen() {
    let app = App::shared();
    for (path, heading) in [
        ("/nowhere", "Page Not Found"),
        ("/locations/atlantis", "Location not found"),
        ("/locations/london/atlantis", "Location not found"),
        ("/services/juggling", "Service not found"),
        ("/services/constructor", "Service not found"),
        ("/services/category/__proto__", "Category Not Found"),
        ("/services/juggling/", "Service not found"),
        ("/services/juggling/more", "Page Not Found"),
        ("/blog/unwritten", "Blog Post Not Found"),
        ("/blog/category/unknown", "Page Not Found"),
        ("/blog/tag/%24%26", "Page Not Found"),
        ("/reviews?page=18", "Page Not Found"),
    ] {
        let response = app.get(path);
        let page = response.text();
        assert_eq!((response.status, html::heading(&page)), (404, heading.into()), "{path}");
        html::assert_intact(&page);
        assert_has(&page, "<footer");
        assert_has(&page, r#"content="noindex""#);
        assert_lacks(&page, "Most Trusted in");
    }
}

#[test]
fn a_real_suburb_under_the_wrong_city_is_404() {
    let app = App::shared();
    let paths = app.paths();
    let suburb = paths.iter().find(|path| path.starts_with("/locations/london/")).unwrap();
    assert_eq!(app.get(suburb).status, 200);
    assert_eq!(app.get(&suburb.replacen("london", "manchester", 1)).status, 404);
}

#[test]
fn malformed_and_off_site_paths_get_the_404_page() {
    let app = App::shared();
    for path in ["/%", "/locations/%FF", "/%5C", "//example.com/", "/\\example.com/", "/%00", "*"] {
        let response = app.get(path);
        assert_eq!(response.status, 404, "{path}");
        html::assert_intact(&response.text());
    }
}

#[test]
fn a_missing_file_is_404_and_never_immutable() {
    let app = App::shared();
    for path in [
        "/assets/%00.js",
        "/assets/../Cargo.toml",
        "/assets/app-AAAAAAAA.js",
        "/assets/bundle.json",
        "/images/../site.toml",
        "/_data/0000000000000000/pages/about.json",
    ] {
        let response = app.get(path);
        assert_eq!((response.status, response.header("cache-control")), (404, Some("no-cache")));
    }
}

#[test]
fn an_untidy_address_takes_one_permanent_redirect_and_keeps_its_query() {
    let app = App::shared();
    for (from, to) in [
        ("/services/?a=1", "/services?a=1"),
        ("/ABOUT", "/about"),
        ("/about.", "/about"),
        ("/locations/leeds/),", "/locations/leeds"),
        ("/contact%20", "/contact"),
        ("/.", "/"),
        ("//", "/"),
        ("//Locations//London/?q=%20x", "/locations/london?q=%20x"),
        ("/%61bout", "/about"),
        ("/services/category", "/services"),
        ("/Blog/Category/", "/blog"),
        ("/blog/tag?q=key", "/blog?q=key"),
    ] {
        let response = app.get(from);
        assert_eq!((response.status, response.header("location")), (301, Some(to)), "{from}");
        assert_eq!(app.get(to).status, 200);
    }
}

#[test]
fn markup_in_a_search_stays_text() {
    let app = App::shared();
    for path in ["/blog", "/locations", "/reviews"] {
        let page = app.page(&format!("{path}?q=%3C/script%3E%3Cb%3E%24%26"));
        html::assert_intact(&page);
        assert_eq!(html::page_data(&page)["query"]["q"], "</script><b>$&");
        assert_has(&page, r#"value="&lt;/script&gt;&lt;b&gt;$&amp;""#);
    }
}

#[test]
fn a_nonsense_page_or_rating_gives_the_first_unfiltered_page() {
    let app = App::shared();
    let shown = |query: &str| html::words(&app.page(&format!("/reviews{query}")));
    for query in ["?page=0", "?page=abc", "?page=-1", "?rating=9", "?q="] {
        assert_eq!(shown(query), shown(""), "{query}");
    }
    assert_ne!(shown("?page=17"), shown(""));
}

#[test]
fn a_search_with_no_match_is_200() {
    assert_has(&App::shared().page("/blog?q=zzzzzz"), "No articles found");
}

#[test]
fn contact_and_its_subjects_keep_their_own_content_in_either_order() {
    for order in [["/contact", "/contact?subject=Review"], ["/contact?subject=Review", "/contact"]]
    {
        let app = App::of(&sample());
        for target in order.iter().chain(&order) {
            let asks_for_review = html::body(&app.page(target)).contains("?subject=Review");
            assert_eq!(asks_for_review, target.contains('?'), "{target}");
        }
    }
}

#[test]
fn another_sites_host_is_never_echoed_or_cached() {
    let app = App::shared();
    let headers = ["Host: other.example", "X-Forwarded-Host: other.example"];
    for target in ["/", "/ABOUT", "/nowhere", "/sitemap.xml", "http://other.example/about/"] {
        let response = app.request("GET", target, &headers);
        assert_lacks(&format!("{:?}{}", response.headers, response.text()), "other.example");
    }
    assert_lacks(&app.page("/"), "other.example");
}

#[test]
fn the_favicon_is_the_sites_icon() {
    let app = App::shared();
    let icon = app.get(&html::only(&app.page("/"), r#"apple-touch-icon" href="(.*?)""#));
    let favicon = app.get("/favicon.ico");
    assert_eq!((favicon.status, favicon.header("content-type")), (200, Some("image/png")));
    assert_eq!(favicon.header("cache-control"), Some("no-cache"));
    assert!(favicon.bytes().starts_with(b"\x89PNG") && favicon.bytes() == icon.bytes());
}
