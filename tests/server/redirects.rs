use crate::support::{Content, assert_has, html};

pub fn with_rows(rows: &str) -> Content {
    let content = Content::fixture();
    content.append("redirects.csv", rows);
    content
}

#[test]
fn a_faulty_row_is_reported_at_its_line() {
    for (rows, cause, fix) in [
        ("/a,/b\n/b,/a", "loop: /a -> /b -> /a", "point one of them at a page"),
        ("/a,/A/", "loop", "point one of them at a page"),
        ("/a,/contacts", "ends at `/contacts`", "did you mean `/contact`?"),
        ("/about,/contact", "would hide the page `/about`", "remove the row"),
        ("/contact?subject=Review,/about", "would hide the page `/contact`", "remove the row"),
        ("/healthz,/contact", "would hide the page `/healthz`", "remove the row"),
        ("/shop,/contact", "already redirected", "keep one"),
        ("/a,", "needs both `from` and `to`", "fill it in"),
        ("old.html,/contact", "`old.html` is not an address", "start it with /"),
        ("/a,//other.example", "is not an address", "start it with /"),
    ] {
        with_rows(rows).check().assert_failed().assert_reports(
            "redirects.csv:5: error",
            cause,
            fix,
        );
    }
}

#[test]
fn a_needless_row_is_only_a_warning() {
    let outcome = with_rows("/About/,/about").check();
    outcome.assert_passed().assert_reports(
        "redirects.csv:5: warning",
        "without a redirect",
        "remove",
    );
}

#[test]
fn a_row_that_hides_a_view_of_a_list_fails_check_but_still_serves() {
    let content = with_rows("/reviews?rating=5,/about");
    content.check().assert_failed();
    assert_eq!(content.serve().get("/reviews?rating=5").header("location"), Some("/about"));
}

pub fn rows(count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| row(number) + "\n").collect()
}

fn errors(content: &Content) -> Vec<String> {
    let outcome = content.check();
    outcome.assert_failed();
    html::all(&(outcome.stdout + &outcome.stderr), r"(?m)^(\S+:\d+: error: [^\n]*)")
}

#[test]
fn a_chain_of_any_length_is_one_step_for_the_visitor() {
    let chain = rows(5000, |n| format!("/step-{n},/step-{}", n + 1));
    let server = with_rows(&format!("{chain}/step-5000,/about")).serve();
    for from in ["/step-0", "/step-4980", "/step-5000"] {
        assert_eq!(server.get(from).header("location"), Some("/about"), "{from}");
    }
}

#[test]
fn a_broken_chain_is_reported_once_where_it_breaks() {
    let chain = rows(20, |n| format!("/step-{n},/step-{}", n + 1));
    for (last, fault) in [
        ("/step-20,/gone", "redirects.csv:25: error: this redirect ends at `/gone`"),
        ("/step-20,/step-19", "csv:24: error: these redirects form a loop: /step-19 -> /step-20"),
        ("/step-20,/about\n/*,/gone", "redirects.csv:26: error: this redirect ends at `/gone`"),
        ("/step-20,/about\n/a/*,/bolg/:splat", "csv:26: error: no address on this site fits"),
    ] {
        let errors = errors(&with_rows(&format!("{chain}{last}")));
        assert_eq!(errors.len(), 1, "{errors:?}");
        assert_has(&errors[0], fault);
    }
}

#[test]
fn thousands_of_dead_rows_are_each_reported() {
    let errors = errors(&with_rows(&rows(5000, |n| format!("/old-{n},/services/gone-{n}"))));
    assert_eq!(errors.iter().filter(|error| error.contains("is not a page")).count(), 5000);
}

#[test]
fn a_redirect_to_a_page_with_an_error_adds_no_error_of_its_own() {
    let content = with_rows("/Terms/,/terms\n/terms.html,/terms");
    let errors = errors(content.write("pages/terms.md", "+++\ntitle = \n+++\n"));
    assert!(
        !errors.is_empty() && errors.iter().all(|it| it.starts_with("pages/terms.md")),
        "{errors:?}"
    );
}

#[test]
fn a_plain_row_wins_and_then_the_longest_wildcard_that_leads_somewhere() {
    let server = with_rows(
        "/tag/*,/blog\n/tag/boats/*,/services\n/tag/boats/us,/about\n/promo-*,/contact\n\
         /news/*,/blog/:splat\n/news*,/reviews\n/older/*,/news/:splat\n/label,/tag/keys\n\
         /find/*,/blog?q=:splat\n/blog/brine,/blog/salt\n/oldest,/topic/a\n/topic/*,/tag/*",
    )
    .serve();
    for (from, to) in [
        ("/tag", "/blog"),
        ("/TAG/keys/page/2/?gclid=x", "/blog?gclid=x"),
        ("/tag/boats/old", "/services"),
        ("/tag/boats/us", "/about"),
        ("/promo-2019", "/contact"),
        ("/news/Salt/", "/blog/salt"),
        ("/news/brine", "/blog/salt"),
        ("/news/gone", "/reviews"),
        ("/older/salt", "/blog/salt"),
        ("/label", "/blog"),
        ("/oldest", "/blog"),
        ("/find/a&b", "/blog?q=a%26b"),
    ] {
        assert_eq!(server.get(from).header("location"), Some(to), "{from}");
    }
    assert_eq!(server.get("/tags").status, 404);
}

#[test]
fn a_wildcard_hides_nothing_that_the_site_has() {
    let content = with_rows("/*,/contact\n/blog/*,/blog\n/files/*,/about\n/images/*,/about");
    let server = content.write("files/Prices.txt", "£60").serve();
    let data = format!("/_data/{}/pages/about.json", server.version());
    let others = [&data, "/files/Prices.txt", "/favicon.ico", "/healthz", "/sitemap.xml"];
    let links = html::local_links(&server.page("/"));
    let linked = links.into_iter().filter(|link| link.contains('.'));
    for path in server.paths().into_iter().chain(linked).chain(others.map(String::from)) {
        assert_eq!(server.get(&path).status, 200, "{path}");
    }
    for (from, to) in [
        ("/Blog/Salt/", Some("/blog/salt")),
        ("/files/prices.txt", Some("/files/Prices.txt")),
        ("/images/van.jpg", Some("/about")),
        ("/gone", Some("/contact")),
        ("/assets/app-old.js", None),
        ("/_data/old/pages/about.json", None),
    ] {
        assert_eq!(server.get(from).header("location"), to, "{from}");
    }
}

#[test]
fn a_splat_never_chooses_the_host() {
    let server = with_rows("/old/*,/:splat\n/store/*,https://shop.example.org/:splat").serve();
    for (from, to) in [
        ("/old//about", Some("/about")),
        ("/old//other.example", None),
        ("/old/%5Cother.example", None),
        ("/store/Keys/Yale", Some("https://shop.example.org/Keys/Yale")),
        ("/store//@a.example%0D%0A%3F", Some("https://shop.example.org/%40a.example%0D%0A%3F")),
    ] {
        assert_eq!(server.get(from).header("location"), to, "{from}");
    }
}
