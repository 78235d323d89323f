use crate::support::Content;

fn with_rows(rows: &str) -> Content {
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
