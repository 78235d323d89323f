//! Markdown and front matter, as owners write them.

use crate::support::{Content, assert_has, assert_lacks, html};

const PAGE: &str = "pages/notes.md";
const VAN: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'/>";

/// The text starts on line 5.
fn page_of(text: &str) -> Content {
    let content = Content::fixture();
    content.write(PAGE, format!("+++\ntitle = 'Notes'\ndescription = 'Ours'\n+++\n{text}"));
    content
}

/// The page's markup, once the folder has passed without a warning.
#[track_caller]
fn shown(content: &Content) -> String {
    assert_eq!(content.check().assert_passed().stderr, "");
    html::body(&content.serve().page("/notes"))
}

#[test]
fn each_heading_has_its_own_id_and_links_reach_it() {
    let page = shown(&page_of(
        "[a](#night-rates) [b](#night-rates-1) [c](#prices) [d](#Tŷ-du) [e](#Night rates)\n\n\
         ## Night rates\n## Night *rates*\n## Night rates 1\n# Prices\n## Tŷ-du\n\
         ## From £70 at {{name}}\n## ???\n## Root",
    ));
    assert_eq!(
        html::all(&page, "<h2 id=\"([^\"]*)").join(" "),
        "night-rates night-rates-1 night-rates-1-1 prices-1 ty-du from-70-at-harbour-locks section root-1"
    );
    assert_eq!(
        html::all(&page, "href=\"#([^\"]*)\">[a-e]<").join(" "),
        "night-rates night-rates-1 prices-1 ty-du night-rates"
    );
}

#[test]
fn a_link_may_lead_to_any_id_on_any_page() {
    let content = page_of(
        "[a](#main) [b](/services#prices) [c](/reviews#results) [d](/blog/salt#what-to-use) \
         [e](#) [f](/about#top) [g](https://example.org/#x)",
    );
    content.edit("locations/whitby.toml", "guest", "[guest](#main)");
    assert_has(&shown(&content), "href=\"/blog/salt#what-to-use\"");
}

#[test]
fn a_missing_fragment_fails_the_check_but_the_site_is_served() {
    let content =
        page_of("[a](#night-rate)\n[b](/blog/salt#oil)\n[c](/boats.html#oil)\n\n## Night rates");
    content
        .check()
        .assert_failed()
        .assert_reports("pages/notes.md:5: error", "`#night-rate`", "`#night-rates`?")
        .assert_reports("pages/notes.md:6: error", "not on /blog/salt", "heading")
        .assert_reports("pages/notes.md:7: error", "not on /services/boat-locks", "heading");
    assert_has(&content.serve().page("/notes"), "Night rates");
}

#[test]
fn a_target_may_hold_spaces() {
    let content = page_of(
        "![van](My Van.SVG) ![two](Van (2).svg \"A title\") [ring](tel:0113 496 0001) \
         [web](https://example.org/a b \"c d\") `![x](a b.jpg)`",
    );
    let page = shown(content.write("images/My Van.svg", VAN).write("images/Van (2).svg", VAN));
    for part in [
        "src=\"/images/my-van-",
        "src=\"/images/van-2-",
        "href=\"tel:01134960001\">ring",
        "href=\"https://example.org/a%20b\" title=\"c d\"",
        "<code>![x](a b.jpg)</code>",
    ] {
        assert_has(&page, part);
    }
}

#[test]
fn a_fault_in_what_was_once_plain_text_never_stops_the_site() {
    let content = page_of("[a](/no such page)\n![b](My Van.jpg)[^1]\n\n[^1]: {{fone}}");
    content
        .write("images/My Van.jpg", "not a picture")
        .check()
        .assert_failed()
        .assert_reports("pages/notes.md:5: error", "broken link", "page that exists")
        .assert_reports("pages/notes.md:8: error", "`fone`", "phone")
        .assert_reports("images/My Van.jpg:1: error", "", "JPEG");
    assert_has(&content.serve().page("/notes"), "/images/placeholder-");
}

#[test]
fn strikes_tasks_and_tables_are_rendered() {
    let table = "| a | b |\n|--:|---|\n| 1 | 2 |\n\n";
    let page =
        shown(&page_of(&format!("~~£90~~ or ~five~\n\n- [x] Lock\n- [ ] Key\n\n{table}{table}")));
    assert_has(&page, "<del>£90</del> or ~five~");
    assert_has(&page, "aria-label=\"Done\">☑</span> Lock");
    assert_has(&page, "aria-label=\"To do\">☐</span> Key");
    let boxed = "<div class=\"table\" tabindex=\"0\" role=\"region\" aria-label=\"([^\"]*)\">\\s*<table>.*?</table>\\s*</div>";
    assert_eq!(html::all(&page, boxed), ["Table 1", "Table 2"]);
    assert_eq!(html::all(&shown(&page_of(table)), boxed), ["Table"]);
}

#[test]
fn footnotes_are_numbered_in_order_and_link_both_ways() {
    let page =
        shown(&page_of("[^vat]: With VAT.\n\nA[^Z] b[^vat] c[^z]\n\n[^z]: Ask {{name}}.\n\nEnd."));
    assert_eq!(html::all(&page, "<sup><a href=\"#([^\"]*)"), ["note_1", "note_2", "note_1"]);
    assert_eq!(html::all(&page, " id=\"(mark_\\d)"), ["mark_1", "mark_2"]);
    let (_, notes) = page.split_once("End.").unwrap();
    assert_eq!(
        html::all(notes, "<li id=\"note_\\d\">\\s*<p>([^<]*<a href=\"#mark_\\d)"),
        ["Ask Harbour Locks. <a href=\"#mark_1", "With VAT. <a href=\"#mark_2"]
    );
}

#[test]
fn what_would_be_shown_raw_is_warned_of_with_a_fix() {
    let slips = [
        ("See[^1]", "[^1]: Its words"),
        ("[prices](our prices)", "[words](/page)"),
        ("[prices] (/services)", "[words](/page)"),
        ("![van][photo]", "![words](file.jpg)"),
        ("##Rates", "space after"),
        ("## Rates {#cost}", "remove it"),
        ("So ** bold ** here", "no space"),
        ("So ==bright== here", "**bold**"),
        ("• Locks", "`- `"),
        ("> [!NOTE] Mind", "`> `"),
        ("|---|---|", "as many cells"),
        ("See https://example.org", "angle brackets"),
        ("[^spare]: A note.", "put `[^spare]` in the text"),
    ];
    let outcome = page_of(&slips.map(|(typed, _)| typed).join("\n\n")).check();
    for (line, (_, fix)) in (5..).step_by(2).zip(slips) {
        outcome.assert_passed().assert_reports(&format!("{PAGE}:{line}: warning"), "", fix);
    }
}

#[test]
fn honest_punctuation_is_left_alone() {
    let text = "#1 in town [sic], 5* rated, ~30 minutes, \\[^1] <https://example.org>\n\n```\n**a ** [^1]\n```";
    assert_has(&shown(&page_of(text)), "#1 in town [sic], 5* rated, ~30 minutes, [^1]");
}

const YAML: &str = "---
title: Salt and locks # a comment
excerpt: >
  Why locks seize
  by the sea.
date: 2025-04-03
author: 'Ann Quay'
category: advice
tags:
  - Sea Air
  - Rust
image: anchor.svg
image_alt: \"A seized padlock\"
search_title:
draft: false
---";

#[test]
fn yaml_front_matter_gives_the_same_page_as_toml() {
    let content = Content::fixture();
    let from_toml = content.serve().page("/blog/salt");
    let article = content.read("blog/salt.md");
    content.write("blog/salt.md", format!("{YAML}{}", article.rsplit("+++").next().unwrap()));
    assert_eq!(content.serve().page("/blog/salt"), from_toml);
}

#[test]
fn a_problem_in_yaml_names_its_line_and_field() {
    let deep = format!("draft: {}{}", "[".repeat(99), "]".repeat(99));
    for (from, to, line, field, cause, fix) in [
        ("advice", "advise", 8, "category", "unknown category", "`advice`?"),
        ("- Rust", "- Rust {{fone}}", 11, "tags[1]", "`fone`", "phone"),
        ("author", "auther", 7, "auther", "unknown field", "`author`?"),
        ("date:", "#", 2, "date", "missing field", "`date: ...`"),
        ("false", "maybe", 15, "draft", "boolean", "true and false"),
        ("'Ann Quay'", "Ann: Quay", 7, "author", "syntax", "quotes"),
        ("'Ann Quay'", "{{name}}", 7, "author", "syntax", "quotes"),
        ("'Ann Quay'", "The #1 fitter", 7, "author", "cuts this text short", "quotes"),
        ("draft: false", "date: 2025-01-01", 15, "date", "duplicate key", "keep one"),
        ("draft: false", &deep, 15, "draft", "too deeply", "name:"),
    ] {
        // Letters of several bytes must not move the lines below them.
        let front = YAML.replace("Salt", &"ŷ£".repeat(40)).replacen(from, to, 1);
        let outcome = Content::fixture().write("blog/salt.md", front + "\nText").check();
        outcome.assert_failed().assert_reports(&format!("blog/salt.md:{line}: error"), cause, fix);
        assert_has(&outcome.stderr, &format!("  field: {field}\n"));
    }
}

#[test]
fn a_gallery_may_be_written_in_yaml() {
    let content = Content::fixture();
    let gallery = "---\ntitle: 2025\ndescription: Jobs\nphoto:\n- image: anchor.svg\n  caption: No\n- image: anchor.svg\n  caption: Two\n---";
    let page = shown(content.write(PAGE, gallery));
    assert_eq!(html::heading(&page), "2025");
    assert_lacks(&page, "caption:");
    let outcome = content.edit(PAGE, "  caption: Two\n", "").check();
    outcome.assert_reports("pages/notes.md:7: error", "missing field", "`caption: ...`");
    assert_has(&outcome.stderr, "field: photo[1].caption\n");
}

#[test]
fn emergency_numbers_are_links_only_where_they_are_to_be_rung() {
    let page = shown(&page_of(
        "- **Ring 999** if in danger.\n- Report stolen keys on 101.\n- Dial 999, or 101 if not.\n\n\
         We are on 101 High Street. Ring 999 000 for £999, in 1999. [Ring 999](/contact)",
    ));
    assert_eq!(html::all(&page, r#"href="tel:(\d{3})">"#), ["999", "101", "999", "101"]);
}

#[test]
fn the_firms_own_number_is_a_link_however_it_is_typed() {
    let page = shown(&page_of(
        "A 01134960001. B (0113) 496-0002 9am. C (+44 (0)113 496 0001).\n\n\
         Not 0113 496 0009, 0113 496 00012, X01134960001 or [0113 496 0001](/).",
    ));
    assert_has(&page, "A <a href=\"tel:+441134960001\">01134960001</a>.");
    assert_has(&page, "B <a href=\"tel:+441134960002\">(0113) 496-0002</a> 9am.");
    assert_has(&page, "C (<a href=\"tel:+441134960001\">+44 (0)113 496 0001</a>).");
    assert_has(&page, "0009, 0113 496 00012, X01134960001 or <a href=\"/\">0113 496 0001</a>.");
}
