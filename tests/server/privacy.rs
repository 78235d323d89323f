//! Nothing is public before its time, or after it.

use crate::support::{Content, Server, assert_has, assert_lacks, html, run};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const SETTINGS: &str = r#"
[[closure]]
from = 2027-08-09
to = 2027-08-23
reason = "zqfuture holiday"

[[closure]]
from = 2026-11-17
to = 2026-11-19
reason = "zqpast holiday"

[[notice]]
text = "zqfuture notice, at {{website}}/files/zqfuture.pdf."
from = 2027-06-13

[[notice]]
text = "zqpast notice"
to = 2026-11-27

[[notice]]
text = "zqyearly notice"
from = "14 September"
to = "16 September"

[[accreditation]]
name = "zqexpired mark"
logo = "zqexpired.svg"
url = "https://harbour.example.org/files/zqexpired.pdf"
expires = 2027-01-11
"#;

/// Every marker starts with `zq`. Dates are looked for as they are stored and as they are shown.
const SECRETS: &str = r"(?i)(zq(?:future|past|yearly|expired|draft|held|own|unused|comment|private)\w*|2027-08-(?:02|09|23)|2026-11-(?:17|19|27)|2027-06-13|09-1[46]\x22|(?:23 August|19 November) 202\d)";
const STREET: &str = "zqprivate Street";

fn with_markers() -> Content {
    let content = Content::fixture();
    content.edit("site.toml", "\"2 Quay Street\"", &format!("\"{STREET}\"\nprivate = true"));
    content.append("site.toml", &format!("{SETTINGS}# zqcomment\n"));
    for (width, name) in (1..).zip(["zqexpired", "zqdraft", "zqheld", "zqunused"]) {
        let drawing =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='9'/>");
        content.write(&format!("images/{name}.svg"), drawing);
    }
    for name in ["zqexpired", "zqdraft", "zqheld", "zqfuture"] {
        content.write(&format!("files/{name}.pdf"), format!("%PDF- {name}"));
    }
    let body = |name: &str| format!("{name} ![{name}]({name}.svg) [{name}](/files/{name}.pdf)");
    let article = |name: &str, more: &str| {
        let front = format!(
            "title = '{name}'\nexcerpt = '{name}'\ncategory = '{name}'\ntags = ['{name}']\n\
             author = '{name}'\nimage = '{name}.svg'\n{more}"
        );
        content.write(&format!("blog/{name}.md"), format!("+++\n{front}\n+++\n{}", body(name)));
        let category = format!("slug = '{name}'\nname = '{name}'\ndescription = '{name}'");
        content.append("categories.toml", &format!("\n[[blog_category]]\n{category}\n"));
    };
    article("zqheld", "date = 2027-07-01");
    article("zqdraft", "date = 2020-01-01\ndraft = true");
    let (hidden, body) = ("description = 'zqdraft'\ndraft = true", body("zqdraft"));
    content.write("pages/zqdraft.md", format!("+++\ntitle = 'zqdraft'\n{hidden}\n+++\n{body}"));
    let category = html::all(&content.read("categories.toml"), r#"\bid = "(.*?)""#).remove(0);
    let service = format!("title = 'zqdraft'\ncategory = '{category}'\n{hidden}\nabout = '{body}'");
    content.write("services/zqdraft.toml", service);
    let suburb = "[[suburb]]\nname = 'zqdraft suburb'\ndescription = 'zqdraft'";
    let town = format!("name = 'zqdraft'\n{hidden}\nnearby_areas = ['zqdraft']\n{suburb}");
    content.write("locations/zqdraft.toml", town);
    let terms = "+++\ntitle = 'Terms'\ndescription = 'Ours'\n+++\nFair. <!-- zqcomment -->";
    content.write("pages/terms.md", terms);
    let review = "Sample customer,5,2025-01-01,Quick,zqown source,zqown column";
    content.write("reviews.csv", format!("name,rating,date,text,source,email\n{review}\n"));
    content.append("redirects.csv", "/soon,/blog/zqheld\n/old.pdf,/files/zqdraft.pdf\n");
    content.append("redirects.csv", "/later/*,/blog/zqheld\n");
    content.write(".locksmith/imported.json", "zqown").write("notes.txt", "zqown");
    content
}

/// Each file of an export, by name.
fn exported(content: &Content, now: &str) -> BTreeMap<String, String> {
    let out = Content::empty();
    run(&["export", "--data", content.dir(), "--out", out.dir(), "--now", now]).assert_passed();
    let read = |name: &String| String::from_utf8_lossy(&fs::read(out.path(name)).unwrap()).into();
    out.files().into_iter().map(|name| (name.clone(), read(&name))).collect()
}

/// Each answer with its headers, from every address that the site gives out or that could be guessed.
fn served(content: &Content, now: &str) -> BTreeMap<String, String> {
    let server = Server::with(&["--data", content.dir(), "--now", now]);
    let version = format!("/_data/{}/", server.version());
    let data = exported(content, now).into_keys().filter_map(|name| {
        Some(format!("{version}{}", name.strip_prefix("_data/")?.split_once('/')?.1))
    });
    let guesses = "/sitemap.xml /robots.txt /healthz /nowhere /soon /old.pdf /later/x /blog?q=zq \
                   /locations?q=zq /reviews?q=zq /site.toml /notes.txt /.locksmith/imported.json";
    let mut left = Vec::from_iter(server.paths().into_iter().chain(data));
    left.extend(guesses.split_whitespace().map(String::from));
    left.extend(content.files().iter().map(|name| format!("/{}", name.trim_end_matches(".md"))));
    let mut answers = BTreeMap::new();
    while let Some(address) = left.pop() {
        answers.entry(address.clone()).or_insert_with(|| {
            let response = server.get(&address);
            let body = String::from_utf8_lossy(&response.bytes()).into_owned();
            left.extend(html::local_links(&body));
            format!("{:?}\n{body}", response.headers)
        });
    }
    assert!(answers.iter().any(|(at, it)| at.starts_with(&version) && it.contains("\"crumbs\"")));
    answers
}

fn markers<'a>(texts: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    texts.flat_map(|text| html::all(text, SECRETS)).map(|it| it.to_lowercase()).collect()
}

#[test]
fn no_private_hidden_future_or_expired_field_is_served_or_exported() {
    let (content, now) = (with_markers(), "2027-01-12 12:00");
    let (export, server) = (exported(&content, now), served(&content, now));
    assert_eq!(markers(export.keys()), BTreeSet::new());
    for (address, text) in export.iter().chain(&server) {
        let text = if address.contains("terms") { &text.replace(STREET, "") } else { text };
        assert_eq!(markers([text].into_iter()), BTreeSet::new(), "{address}");
    }
    assert_has(&server["/terms"], STREET);
}

#[test]
fn each_is_public_in_its_own_time() {
    let content = with_markers();
    for (now, wanted) in [
        ("2026-11-19 12:00", &["zqpast holiday", "zqpast notice", "%PDF- zqexpired"][..]),
        ("2027-08-02 00:00", &["zqfuture holiday", "zqfuture notice", "%PDF- zqheld"]),
        ("2027-09-16 23:59", &["zqyearly notice", "/images/zqheld-", "/blog/zqheld"]),
    ] {
        for answers in [exported(&content, now), served(&content, now)] {
            let all = answers.into_values().collect::<String>();
            wanted.iter().for_each(|marker| assert_has(&all, marker));
            assert_lacks(&all, "zqdraft");
        }
    }
}

#[test]
fn a_running_server_announces_and_withdraws_at_midnight() {
    let content = with_markers();
    content.edit("site.toml", "2027-01-11", "2027-08-01");
    let at = |now| Server::with(&["--data", content.dir(), "--now", now, "--log-level", "debug"]);
    let eve = at("2027-08-01 12:00").page("/about");
    assert_lacks(&eve, "zqfuture holiday");
    let logo = html::all(&eve, r#"(/images/zqexpired-\w+\.svg)"#).remove(0);

    let server = at("2027-08-01 23:59:58");
    crate::support::eventually("it is announced", || server.page("/").contains("zqfuture holiday"));
    assert_eq!([&logo, "/files/zqexpired.pdf"].map(|it| server.get(it).status), [404, 404]);
}

#[test]
fn a_closure_lasts_through_the_night_that_its_last_day_began() {
    let content = Content::fixture();
    content.edit("site.toml", "emergency = \"day and night\"", "");
    content.append("site.toml", "[opening_hours]\nevery_day = '18:00-02:00'\n");
    content.append("site.toml", "[[closure]]\nfrom = 2027-03-01\n");
    let at = |now| Server::with(&["--data", content.dir(), "--now", now]).page("/");
    assert_has(&html::words(&at("2027-03-02 01:00")), "Closed now. Opens today at 6PM.");
    assert_lacks(&at("2027-03-02 02:00"), "2027-03-01");
}

#[test]
fn an_export_says_when_to_export_again_and_not_why_in_its_pages() {
    let (content, out) = (with_markers(), Content::empty());
    let now = "2027-01-10 12:00";
    let outcome = run(&["export", "--data", content.dir(), "--out", out.dir(), "--now", now]);
    let advice = "Export again on 2027-01-12, to remove an accreditation that has expired.\n\
        Export again on 2027-06-13, to show a notice.\n\
        Export again on 2027-07-01, to publish an article.\n\
        Export again on 2027-08-02, to announce a closure.\n\
        From 2027-06-13, this export shows only your usual hours";
    assert_has(&outcome.assert_passed().stdout, advice);
    assert_lacks(&Content::fixture().export_to(&out).stdout, "usual hours");
}

#[test]
fn a_download_is_public_if_any_public_link_reaches_it_or_none_does() {
    for link in [
        "/files/zqdraft.pdf#page=2",
        "/old.pdf",
        "https://www.harbour.example.org/files/zqdraft.pdf",
    ] {
        let content = with_markers();
        content.append("pages/about.md", &format!("\n[Prices]({link})")).write("files/a.pdf", "A");
        let server = content.serve();
        assert_has(&server.page("/files/zqdraft.pdf"), "%PDF-");
        assert_eq!((server.get("/old.pdf").status, server.page("/files/a.pdf")), (301, "A".into()));
    }
    assert_has(&with_markers().check().stdout, "files/zqdraft.pdf is waiting");
}

#[test]
fn a_download_waits_though_its_link_is_commented_out_of_the_draft() {
    let content = Content::fixture();
    let page = "+++\ntitle = 'Offer'\ndescription = 'Soon'\ndraft = true\n+++\n\
                Soon.\n\n<!-- [Offer](/files/offer.pdf) -->\n";
    content.write("pages/offer.md", page).write("files/offer.pdf", "%PDF-");
    assert_eq!(content.serve().get("/files/offer.pdf").status, 404);
}
