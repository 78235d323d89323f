//! Just enough to read the server's own, regular markup.

use regex::Regex;
use serde_json::Value;

/// The first group of each match.
pub fn all(text: &str, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(&format!("(?s){pattern}")).unwrap();
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[track_caller]
pub fn only(text: &str, pattern: &str) -> String {
    let mut found = all(text, pattern);
    assert_eq!(found.len(), 1, "matches of {pattern}: {found:?}");
    found.remove(0)
}

/// The markup that a visitor sees, without the head, styles or inline data.
pub fn body(page: &str) -> String {
    let (_, body) = page.split_once("<body>").unwrap();
    let styles = Regex::new(r#"(?s)<svg id="_styles".*?</style></svg>"#).unwrap();
    styles.replace(body.split("<script").next().unwrap(), "").into_owned()
}

/// The words that a visitor sees, on one line.
pub fn words(page: &str) -> String {
    let body = body(page);
    let text = Regex::new("<[^>]*>").unwrap().replace_all(&body, "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn heading(page: &str) -> String {
    only(page, "<h1[^>]*>(.*?)</h1>").replace("<!-- -->", "")
}

pub fn page_data(page: &str) -> Value {
    serde_json::from_str(&only(page, r#"id="page-data">(.*?)</script>"#)).unwrap()
}

pub fn json_ld(page: &str) -> Value {
    serde_json::from_str(&only(page, r#"ld\+json">(.*?)</script>"#)).unwrap()
}

pub fn app_chunk(page: &str) -> String {
    only(page, r#"</script><link rel="modulepreload" href="(/assets/[\w-]+\.js)""#)
}

/// Every address on this site that the page links to or loads.
pub fn local_links(page: &str) -> Vec<String> {
    let links = all(page, r#" (?:href|src|action)="(/[^"\#]*)"#);
    links.iter().map(|link| link.replace("&amp;", "&")).collect()
}

/// One whole document, whose only scripts are its own.
#[track_caller]
pub fn assert_intact(page: &str) {
    assert!(page.starts_with("<!doctype html>") && page.ends_with("</body></html>"), "{page}");
    assert_eq!(page.matches("<!doctype").count(), 1);
    let scripts = all(page, "(?i)<script([^>]*)>");
    let kinds: Vec<&str> = scripts.iter().map(|tag| tag.split('"').nth(1).unwrap_or(tag)).collect();
    let kinds = kinds.strip_prefix(&["application/ld+json"]).unwrap_or(&kinds);
    assert_eq!(kinds, ["application/json", "module"]);
    assert_eq!(page.matches("</script").count(), scripts.len());
    assert!(page_data(page).is_object());
}
