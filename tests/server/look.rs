//! Sections and `custom.css`. What needs a browser is in `e2e/looks/`.

use crate::support::{Content, Response, Server, assert_has, assert_lacks, html, run};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="16"/>"#;

fn shop() -> Content {
    let content = Content::empty();
    run(&["init", content.dir(), "--starter", "shop"]).assert_passed();
    content
}

/// Each of `sections` is a kind, and then any fields. The first kind is on line 5.
fn write_page(content: &Content, name: &str, sections: &[&str]) {
    let blocks = String::from_iter(sections.iter().map(|section| {
        let (kind, fields) = section.split_once('\n').unwrap_or((section, ""));
        format!("[[section]]\nkind = '{kind}'\n{fields}\n")
    }));
    let text = format!("+++\ntitle = '{name}'\ndescription = 'A page.'\n{blocks}+++\n");
    content.write(&format!("pages/{name}.md"), text);
}

fn kinds(page: &str) -> Vec<String> {
    let data = html::page_data(page);
    let sections = data["page"]["sections"].as_array().into_iter().flatten();
    sections.map(|it| it["kind"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_kind_shows_the_firms_own_facts_in_the_owners_order() {
    let content = Content::sample();
    content
        .append("site.toml", "[shop]\nparking = 'Park in the yard.'\n")
        .append("site.toml", "[shop.opening_hours]\nevery_day = '09:00-17:00'\n")
        .append("site.toml", "[[staff]]\nname = 'Sample Fitter'\n")
        .append("locations/leeds.toml", "[[job]]\ntitle = 'A gate lock'\ndate = 2025-03-01\n");
    let sections = [
        ("call\ntitle = 'Ring <us>'", "Ring &lt;us&gt;"),
        ("text\ntext = 'We are **{{name}}**'", "We are Latch &amp; Lantern"),
        ("questions\n[[section.faq]]\nquestion = 'Why?'\nanswer = 'Because.'", "Why?Because."),
        ("reasons", "Drilling is the last resort"),
        ("memberships", "Sample Guild of Lockwrights"),
        ("staff", "Sample Fitter"),
        ("shop", "Park in the yard."),
        ("areas", "Manchester"),
        ("jobs", "A gate lock"),
        ("reviews\ntitle = 'Kind words'", "Kind words"),
        ("prices\nprices = ['upvc_repair']", "UPVC mechanism repair"),
        ("services\nservices = ['key-cutting']", "Key Cutting"),
        ("badges", "Fully insured"),
        ("emergency\ntitle = 'Stuck outside'", "Stuck outside"),
    ];
    write_page(&content, "everything", &sections.map(|(fields, _)| fields));
    let page = content.serve().page("/everything");
    assert_eq!(kinds(&page), sections.map(|(fields, _)| fields.lines().next().unwrap()));
    let words = html::words(page.split("</main>").next().unwrap());
    sections.iter().fold(words.as_str(), |rest, (_, shown)| {
        rest.split_once(shown).unwrap_or_else(|| panic!("no {shown} in: {rest}")).1
    });
}

#[test]
fn with_none_chosen_a_page_has_its_usual_sections_and_an_empty_one_is_left_out() {
    let content = Content::sample();
    let empty = ["staff\ntitle = 'Bare'", "jobs\ntitle = 'Bare'", "shop", "text\ntitle = 'Bare'"];
    write_page(&content, "sparse", &[&empty[..], &["call"]].concat());
    let server = content.serve();
    let usual = ["emergency", "badges", "services", "reasons", "areas", "call"];
    assert_eq!(kinds(&server.page("/")), usual);
    assert_eq!(kinds(&server.page("/about")), ["reasons"]);
    assert_eq!(kinds(&server.page("/terms")), [""; 0]);
    assert_eq!(kinds(&server.page("/sparse")), ["call"]);
    assert_lacks(&server.page("/sparse"), "Bare");
}

#[test]
fn nothing_of_a_hidden_section_is_public() {
    let content = shop();
    let fields = "text = 'Unannounced'\nimage = 'unannounced.svg'\nimage_alt = 'Unannounced'";
    content.write("images/unannounced.svg", PICTURE);
    write_page(&content, "plans", &[&format!("text\nhidden = false\n{fields}")]);
    let address =
        html::only(&content.serve().page("/plans"), r#" src="(/images/unannounced[^"]*)"#);

    content
        .edit("pages/plans.md", "hidden = false", "hidden = true")
        .append("wording.toml", &format!("[[section]]\nkind = 'text'\nhidden = true\n{fields}\n"));
    assert_eq!(content.serve().get(&address).status, 404);
    let out = Content::empty();
    content.export_to(&out).assert_passed();
    assert!(out.files().contains(&"plans.html".to_owned()));
    for name in out.files() {
        let bytes = std::fs::read(out.path(&name)).unwrap();
        assert_lacks(&format!("{name} {}", String::from_utf8_lossy(&bytes)), "nannounced");
    }
}

#[test]
fn reviews_are_the_newest_whatever_their_stars() {
    let content = shop();
    let rows = [(5, 1), (1, 5), (5, 2), (2, 3), (4, 4)]
        .map(|(stars, day)| format!("Sample {day},,,{stars},2025-01-0{day},Visit {day}.\n"));
    content.write("reviews.csv", format!("name,city,service,rating,date,text\n{}", rows.concat()));
    write_page(&content, "said", &["reviews"]);
    let words = html::words(&content.serve().page("/said"));
    assert_eq!(html::all(&words, r"Visit (\d)\."), ["5", "4", "3"]);
}

#[test]
fn a_price_plus_vat_and_a_further_line_are_only_where_they_are_put() {
    let content = shop();
    write_page(&content, "list", &["prices", "call"]);
    write_page(&content, "put", &["prices\nprices = ['trade']", "call\nline = 'accounts'"]);
    let server = content.serve();
    let put = server.page("/put");
    assert_has(&put, "href=\"tel:+442896496199\"");
    assert_eq!(html::all(&html::words(&put), r"(£48.{0,20}(?:\+|plus) VAT)").len(), 1);
    assert_lacks(&html::words(&put), "include VAT");
    for (path, page) in server.pages() {
        let has_either = ["£48", "6199"].iter().any(|it| page.contains(it));
        assert_eq!(has_either, ["/put", "/trade"].contains(&path.as_str()), "{path}");
    }
}

#[test]
fn a_mistake_in_a_section_or_a_theme_is_named() {
    let content = shop();
    let mistakes: [(&str, &[&str], &str, &str); 7] = [
        ("a", &["reveiws"], "5: error", "reveiws"),
        ("b", &["staff", "staff"], "8: error", "has that section already"),
        ("c", &["services\nservices = ['safez']"], "6: error", "safez"),
        ("d", &["prices\nprices = ['kee']"], "6: error", "kee"),
        ("e", &["call\nline = 'acounts'"], "6: error", "acounts"),
        ("f", &["text\nimage = 'gone.png'\nimage_alt = 'Gone'"], "6: warning", "gone.png"),
        ("g", &["staff\ntext = 'Words'"], "5: warning", "does not show `text`"),
    ];
    for (name, sections, ..) in mistakes {
        write_page(&content, name, sections);
    }
    let outcome = content.check();
    for (name, _, place, cause) in mistakes {
        outcome.assert_failed().assert_reports(&format!("pages/{name}.md:{place}"), cause, "");
    }
    let outcome = content.edit("site.toml", "theme = \"classic\"", "theme = \"blod\"").check();
    outcome.assert_reports("site.toml:", "blod", "bold");
}

/// The last of a page's styles, having checked that its policy allows each.
#[track_caller]
fn last_style(response: &Response) -> String {
    let mut styles = html::all(&response.text(), "(?i)<style[^>]*>(.*?)</style");
    for css in &styles {
        // A browser hashes what its parser made of the text.
        let css = css.replace("&lt;", "<").replace("&amp;", "&");
        let parsed = css.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "\u{fffd}");
        let hash = BASE64_STANDARD.encode(Sha256::digest(parsed));
        assert_has(response.header("content-security-policy").unwrap(), &hash);
    }
    styles.pop().unwrap()
}

#[test]
fn custom_css_ends_the_styles_of_every_page_and_the_error_page() {
    let content = Content::fixture();
    content.write("custom.css", "h1{color:teal}");
    let server = Server::troubled(&["--data", content.dir()]);
    for (path, status) in [("/", 200), ("/about", 200), ("/gone", 404), ("/throws", 500)] {
        let response = server.get(path);
        assert_eq!(response.status, status);
        assert!(last_style(&response).ends_with("h1{color:teal}"), "{path}");
    }
}

#[test]
fn custom_css_is_allowed_by_the_policy_however_it_was_saved() {
    let content = Content::fixture();
    let css = "p::after {\r\n content: '£</STYLE><b>';\r}\r\nh1{color:teal}\r\n";
    let utf16 = format!("\u{feff}{css}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [css.as_bytes().to_vec(), format!("\u{feff}{css}").into_bytes(), utf16] {
        content.write("custom.css", bytes).check().assert_passed();
        let style = last_style(&content.serve().get("/"));
        assert_has(&style, "}p::after {");
        assert_has(&style, r"'£&lt;\/STYLE>&lt;b>'");
        assert!(style.ends_with("h1{color:teal}"));
    }
}

#[test]
fn an_oversize_custom_css_fails_the_check_and_the_site_stands_without_it() {
    let content = Content::fixture();
    let outcome = content.write("custom.css", "h1{color:teal}".repeat(4000)).check();
    outcome.assert_failed().assert_reports("custom.css:1", "over 50 KB", "keep only");
    assert_lacks(&last_style(&content.serve().get("/")), "teal");
}
