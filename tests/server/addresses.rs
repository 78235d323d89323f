use crate::support::{Server, assert_has, assert_lacks, html};

#[test]
fn each_unknown_thing_has_its_own_404_screen() {
    let server = Server::start();
    for (path, heading) in [
        ("/nowhere", "Page Not Found"),
        ("/locations/atlantis", "Location not found"),
        ("/locations/london/atlantis", "Location not found"),
        ("/services/juggling", "Service not found"),
        ("/services/constructor", "Service not found"),
        ("/services/category/__proto__", "Category Not Found"),
        ("/blog/unwritten", "Blog Post Not Found"),
        ("/blog/category/unknown", "Page Not Found"),
        ("/blog/tag/%24%26", "Page Not Found"),
        ("/reviews?page=18", "Page Not Found"),
    ] {
        let response = server.get(path);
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
    let server = Server::start();
    let paths = server.paths();
    let suburb = paths.iter().find(|path| path.starts_with("/locations/london/")).unwrap();
    assert_eq!(server.get(suburb).status, 200);
    assert_eq!(server.get(&suburb.replacen("london", "manchester", 1)).status, 404);
}

#[test]
fn malformed_and_off_site_paths_get_the_404_page() {
    let server = Server::start();
    for path in ["/%", "/locations/%FF", "/%5C", "//example.com/", "/\\example.com/", "/%00", "*"] {
        let response = server.get(path);
        assert_eq!(response.status, 404, "{path}");
        html::assert_intact(&response.text());
    }
}

#[test]
fn a_missing_file_is_404_and_never_immutable() {
    let server = Server::start();
    for path in [
        "/assets/%00.js",
        "/assets/../Cargo.toml",
        "/assets/app-AAAAAAAA.js",
        "/assets/bundle.json",
        "/images/../site.toml",
        "/_data/0000000000000000/pages/about.json",
    ] {
        let response = server.get(path);
        assert_eq!((response.status, response.header("cache-control")), (404, Some("no-cache")));
    }
}

#[test]
fn an_untidy_address_takes_one_permanent_redirect_and_keeps_its_query() {
    let server = Server::start();
    for (from, to) in [
        ("/services/?a=1", "/services?a=1"),
        ("/ABOUT", "/about"),
        ("//", "/"),
        ("//Locations//London/?q=%20x", "/locations/london?q=%20x"),
        ("/%61bout", "/about"),
        ("/services/category", "/services"),
        ("/Blog/Category/", "/blog"),
        ("/blog/tag?q=key", "/blog?q=key"),
    ] {
        let response = server.get(from);
        assert_eq!((response.status, response.header("location")), (301, Some(to)), "{from}");
        assert_eq!(server.get(to).status, 200);
    }
}

#[test]
fn markup_in_a_search_stays_text() {
    let server = Server::start();
    for path in ["/blog", "/locations", "/reviews"] {
        let page = server.page(&format!("{path}?q=%3C/script%3E%3Cb%3E%24%26"));
        html::assert_intact(&page);
        assert_eq!(html::page_data(&page)["query"]["q"], "</script><b>$&");
        assert_has(&page, r#"value="&lt;/script&gt;&lt;b&gt;$&amp;""#);
    }
}

#[test]
fn unencoded_markup_in_an_address_is_read_as_if_encoded() {
    let server = Server::start();
    let mut connection = server.connect();
    let encoded = connection.request("GET", "/blog?q=%3C/script%3E%3Cb%3E", &[]).text();
    let bare = connection.request("GET", "/blog?q=</script><b>", &[]);
    assert_eq!((bare.status, bare.text()), (200, encoded));
    assert_eq!(connection.request("GET", "/<b>\"`", &[]).status, 404);
    // Encoding trebles these, which takes them past the limit.
    assert_eq!(connection.request("GET", &format!("/?a={}", "<".repeat(9000)), &[]).status, 414);
}

#[test]
fn a_request_with_a_body_is_its_connections_last() {
    let server = Server::start();
    let next = "GET /about HTTP/1.1\r\nHost: localhost\r\n\r\n";
    for (method, status) in [("POST", 405), ("GET", 200)] {
        for framed in [
            "Content-Length: 3\r\n\r\n<b>",
            "Transfer-Encoding: chunked\r\n\r\n1\r\n<\r\n0\r\n\r\n",
        ] {
            let mut connection = server.connect();
            connection.write(&format!("{method} /robots.txt HTTP/1.1\r\n{framed}{next}")).unwrap();
            let mut response = connection.read_head();
            connection.read_rest(&mut response);
            assert_eq!((response.status, response.header("connection")), (status, Some("close")));
            assert_eq!(connection.read_until_closed(), "");
        }
    }
}

#[test]
fn a_nonsense_page_or_rating_gives_the_first_unfiltered_page() {
    let server = Server::start();
    let shown = |query: &str| html::words(&server.page(&format!("/reviews{query}")));
    for query in ["?page=0", "?page=abc", "?page=-1", "?rating=9", "?q="] {
        assert_eq!(shown(query), shown(""), "{query}");
    }
    assert_ne!(shown("?page=17"), shown(""));
}

#[test]
fn a_search_with_no_match_is_200() {
    assert_has(&Server::start().page("/blog?q=zzzzzz"), "No articles found");
}

#[test]
fn contact_and_its_subjects_keep_their_own_content_in_either_order() {
    for order in [["/contact", "/contact?subject=Review"], ["/contact?subject=Review", "/contact"]]
    {
        let server = Server::start();
        for target in order.iter().chain(&order) {
            let asks_for_review = html::body(&server.page(target)).contains("?subject=Review");
            assert_eq!(asks_for_review, target.contains('?'), "{target}");
        }
    }
}

#[test]
fn another_sites_host_is_never_echoed_or_cached() {
    let server = Server::start();
    let headers = ["Host: other.example", "X-Forwarded-Host: other.example"];
    for target in ["/", "/ABOUT", "/nowhere", "/sitemap.xml", "http://other.example/about/"] {
        let response = server.request("GET", target, &headers);
        assert_lacks(&format!("{:?}{}", response.headers, response.text()), "other.example");
    }
    assert_lacks(&server.page("/"), "other.example");
}

#[test]
fn only_get_and_head_are_allowed() {
    let server = Server::start();
    for method in ["POST", "PUT", "DELETE", "OPTIONS"] {
        let response = server.request(method, "/contact", &[]);
        assert_eq!((response.status, response.header("allow")), (405, Some("GET, HEAD")));
    }
}
