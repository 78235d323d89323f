use crate::support::{Content, assert_has, assert_lacks, run};

const PROOF: &str = "google0123abcd.html";

#[test]
fn search_consoles_file_is_served_and_exported_unless_the_owner_redirects_it() {
    let (content, out) = (Content::fixture(), Content::empty());
    content.edit("site.toml", "[firm]", &format!("search_console = '{PROOF}'\n[firm]"));
    let (path, body) = (format!("/{PROOF}"), format!("google-site-verification: {PROOF}"));
    let response = content.serve().get(&path);
    assert_eq!(response.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!((response.status, &response.text()), (200, &body));
    content.export_to(&out).assert_passed();
    assert_eq!(out.read(PROOF), body);

    content.append("redirects.csv", &format!("{path},/about\n"));
    assert_eq!(content.serve().get(&path).header("location"), Some("/about"));
}

#[test]
fn analytics_adds_one_origin_to_send_to_and_nothing_else_to_the_policy() {
    let (content, out) = (Content::fixture(), Content::empty());
    let policy = || content.serve().get("/").header("content-security-policy").unwrap().to_owned();
    let without = policy();
    assert_lacks(&without, "connect-src");
    content.append("site.toml", "\n[analytics]\ngoatcounter = 'harbour'\n");
    let (with, added) = (policy(), "; connect-src 'self' https://harbour.goatcounter.com");
    assert_has(&with, added);
    assert_eq!(with.replace(added, ""), without);
    content.export_to(&out).assert_passed();
    // An export has one policy for all pages, and so the hashes of all their styles.
    let parts = with.split([';', ' ']);
    parts.for_each(|part| assert_has(&out.read("_headers"), part));
    assert_has(&out.read("_headers"), added);
}

#[test]
fn each_shipped_privacy_policy_says_whether_visits_are_counted_and_what_is_sent() {
    for flags in [
        &[][..],
        &["--starter", "sole-trader"],
        &["--starter", "branches"],
        &["--starter", "auto"],
        &["--starter", "shop"],
    ] {
        let content = Content::empty();
        run(&[&["init", content.dir()][..], flags].concat()).assert_passed();
        let without = content.serve().get("/privacy").text();
        assert_has(&without, "We do not count visits");
        assert_lacks(&without, "We count visits");

        content.append("site.toml", "\n[analytics]\ngoatcounter = 'harbour'\n");
        let with = content.serve().get("/privacy").text();
        assert_lacks(&with, "do not count");
        for words in ["with GoatCounter", "first half of a postcode", "missing", "#stop-counting"] {
            assert_has(&with, words);
        }
        content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"");
        let findings = content.check().stderr;
        let about_it = findings.lines().filter(|line| line.starts_with("pages/privacy.md"));
        about_it.for_each(|line| assert_has(line, "still a starter's words"));
    }
}
