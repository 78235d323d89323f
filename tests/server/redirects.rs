use crate::support::Content;

fn with_rows(rows: &str) -> Content {
    let content = Content::fixture();
    content.append("redirects.csv", rows);
    content
}

#[test]
fn an_old_address_reaches_its_new_page_in_one_hop() {
    let content = with_rows(
        "/older,/boats.html\nhttps://old.example/Our Café/,https://harbour.example.org/About/\n/?p=9,/contact",
    );
    let server = content.serve();
    for (from, to) in [
        ("/boats.html", "/services/boat-locks"),
        ("/BOATS.html/?gclid=x", "/services/boat-locks?gclid=x"),
        ("/index.php?lang=en&id=7", "/about"),
        ("/shop", "https://shop.example.org/"),
        ("/older", "/services/boat-locks"),
        ("/our%20caf%C3%A9", "/about"),
        ("/?p=9", "/contact"),
    ] {
        let response = server.get(from);
        assert_eq!((response.status, response.header("location")), (301, Some(to)), "{from}");
    }
    assert_eq!(["/index.php?id=8", "/?p=8"].map(|target| server.get(target).status), [404, 200]);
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
