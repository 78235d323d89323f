use crate::support::{Content, Server, assert_has, assert_lacks, html};
use std::collections::BTreeSet;

#[test]
fn every_page_has_one_title_of_its_own_and_one_heading() {
    let mut titles = BTreeSet::new();
    for (path, page) in Server::start().pages() {
        let title = html::only(&page, "<title[^>]*>(.*?)</title>");
        assert!(!title.starts_with(" |") && !title.contains("<!--"), "{path}: {title}");
        assert!(titles.insert(title), "{path} repeats a title");
        assert_ne!(html::heading(&page), "", "{path}");
    }
}

#[test]
fn every_page_is_whole_without_scripts_and_has_nothing_that_the_policy_forbids() {
    for (_, page) in Server::start().pages() {
        html::assert_intact(&page);
        for unwanted in ["<!--$?-->", "<template", "<div hidden", " style=", "href=\"#\"", "{{"] {
            assert_lacks(&html::body(&page), unwanted);
        }
    }
}

#[test]
fn content_that_looks_like_markup_stays_text_in_every_place() {
    const AWKWARD: &str = "</script><!-- $& <script>";
    let content = Content::fixture();
    content
        .edit("site.toml", "Harbour Locks", AWKWARD)
        .edit("services/boat-locks.toml", "Do they rust?", AWKWARD)
        .edit("locations/whitby.toml", "Both sides of the Esk.", AWKWARD)
        .edit("blog/salt.md", "Salt and locks", AWKWARD)
        .edit("reviews.csv", "Came back to check.", AWKWARD);
    let server = content.serve();
    for (_, page) in server.pages() {
        html::assert_intact(&page);
        assert_eq!(html::page_data(&page)["site"]["firm"]["name"], AWKWARD);
        assert_has(&html::json_ld(&page).to_string(), AWKWARD);
    }
    assert_lacks(&server.request("POST", "/", &[]).text(), "<script");
}

#[test]
fn html_in_markdown_is_shown_as_text_with_a_warning() {
    let content = Content::fixture();
    content.append(
        "blog/salt.md",
        "\n<script>alert(1)</script>\n\nA <img src=x onerror=alert(2)> [b](/ '\" onclick=\"x')\n\n\
         ![\" onload=\"x](anchor.svg)\n\n```\"><script>\nx\n```\n",
    );
    content.check().assert_passed().assert_reports(
        "blog/salt.md:22: warning",
        "<script>",
        "Markdown",
    );
    let page = content.serve().page("/blog/salt");
    html::assert_intact(&page);
    assert_has(&html::body(&page), "&lt;script&gt;alert(1)");
    for unwanted in ["<img src=x", " onclick=\"", " onload=\"", " style="] {
        assert_lacks(&html::body(&page), unwanted);
    }
}

#[test]
fn a_link_that_could_run_a_script_is_an_error() {
    for link in ["[a](javascript:x)", "[a](JaVa&#115;cript:x)", "<javascript:x>", "[a](data:,x)"] {
        let content = Content::fixture();
        let outcome = content.append("blog/salt.md", link).check();
        outcome.assert_failed().assert_reports(
            "blog/salt.md:21: error",
            "cannot be linked",
            "https://",
        );
    }
    let content = Content::fixture();
    let outcome = content.edit("site.toml", "https://example.org/x", "javascript:x").check();
    outcome.assert_failed().assert_reports("site.toml:82: error", "not a web address", "https://");
}
