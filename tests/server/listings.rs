use crate::support::{Content, Server, assert_has, assert_lacks, html};

#[test]
fn each_sitemap_address_is_a_page_that_names_itself_as_canonical() {
    for (path, page) in Server::start().pages() {
        let canonical = html::only(&page, r#"rel="canonical" href="(.*?)""#);
        assert_eq!(canonical, format!("https://www.example.com{path}"));
        assert_lacks(&page, r#"content="noindex""#);
    }
}

#[test]
fn robots_points_to_the_sitemap() {
    let robots = Server::start().page("/robots.txt");
    assert_has(&robots, "Allow: /\n");
    assert_has(&robots, "Sitemap: https://www.example.com/sitemap.xml\n");
}

#[test]
fn base_url_replaces_the_contents_own_everywhere() {
    let server = Server::with(&["--base-url", "https://Trial.example:8443/"]);
    for target in ["/", "/privacy", "/sitemap.xml", "/robots.txt"] {
        assert_has(&server.page(target), "https://trial.example:8443/");
        assert_lacks(&server.page(target), "www.example.com");
    }
}

#[test]
fn a_staging_site_is_noindex_with_an_empty_sitemap() {
    let content = Content::fixture();
    let paths = content.serve().paths();
    let server = content.edit("site.toml", "indexable = true", "indexable = false").serve();
    for path in paths {
        assert_has(&server.page(&path), r#"<meta name="robots" content="noindex">"#);
    }
    assert_eq!(server.paths(), [""; 0]);
    assert_eq!(server.page("/robots.txt"), "User-agent: *\nAllow: /\n");
}

#[test]
fn search_results_are_noindex() {
    assert_has(&Server::start().page("/blog?q=key"), r#"content="noindex""#);
}
