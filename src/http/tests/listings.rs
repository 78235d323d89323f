use super::App;
use crate::site::Source;
use crate::testing::{Fixture, assert_has, assert_lacks, html, sample};

#[test]
fn each_sitemap_address_is_a_page_that_names_itself_as_canonical() {
    let app = App::shared();
    for path in app.paths() {
        let page = app.page(&path);
        let canonical = html::only(&page, r#"rel="canonical" href="(.*?)""#);
        assert_eq!(canonical, format!("https://www.example.com{path}"));
        assert_lacks(&page, r#"content="noindex""#);
    }
}

#[test]
fn robots_points_to_the_sitemap() {
    let robots = App::shared().page("/robots.txt");
    assert_has(&robots, "Allow: /\n");
    assert_has(&robots, "Sitemap: https://www.example.com/sitemap.xml\n");
}

#[test]
fn base_url_replaces_the_contents_own_everywhere() {
    let app = App::of(&Source { base_url: Some("https://trial.example:8443".into()), ..sample() });
    for target in ["/", "/privacy", "/sitemap.xml", "/robots.txt"] {
        assert_has(&app.page(target), "https://trial.example:8443/");
        assert_lacks(&app.page(target), "www.example.com");
    }
}

#[test]
fn a_staging_site_is_noindex_with_an_empty_sitemap() {
    let content = Fixture::new();
    let paths = App::of(&content.source()).paths();
    let app = App::of(&content.edit("site.toml", "indexable = true", "indexable = false").source());
    for path in paths {
        assert_has(&app.page(&path), r#"<meta name="robots" content="noindex">"#);
    }
    assert_eq!(app.paths(), [""; 0]);
    assert_eq!(app.page("/robots.txt"), "User-agent: *\nAllow: /\n");
}

#[test]
fn search_results_are_noindex() {
    assert_has(&App::shared().page("/blog?q=key"), r#"content="noindex""#);
}
