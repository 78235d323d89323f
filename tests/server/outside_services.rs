use crate::support::{Content, assert_has, assert_lacks};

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
    assert_has(&out.read("_headers"), &with);
}
