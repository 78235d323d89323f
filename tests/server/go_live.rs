use crate::support::{Content, assert_has, assert_lacks, html, run};

/// The fixture with nothing of a sample about it. Its numbers and domain still reach nobody.
pub fn live() -> Content {
    let content = Content::fixture();
    let settings = content.read("site.toml").replace("\"sample\"", "\"live\"");
    let settings = settings.replace("example.org", "quay.internal").replace(" 496 ", " 000 ");
    content.write("site.toml", settings.replace("\"excluded\"", "\"included\""));
    content.edit(
        "wording.toml",
        "[\"Beach hut locks\"]",
        "[\"Boat lock\"]\nreviews_policy = 'All.'",
    );
    content
}

#[test]
fn switching_the_sample_to_live_lists_everything_left_over() {
    let content = Content::sample();
    content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"");
    let (outcome, settings) = (content.check(), content.read("site.toml"));
    for (field, cause, fix) in [
        ("base_url", "example domain", "your own"),
        ("name", "name is left over", "your own"),
        ("email", "example domain", "your own"),
        ("emergency", "drama number", "your own"),
        ("office", "drama number", "your own"),
        ("street", "address is left over", "your own"),
        ("score", "rating is left over", "remove [rating]"),
        ("source", "no source URL", "url = "),
        ("years", "claim is left over", "remove it"),
        ("jobs", "claim is left over", "remove it"),
        ("text", "badge is left over", "remove it"),
        ("name = \"Sample Guild", "accreditation is left over", "your firm holds"),
        ("company_number", "legal detail is left over", "your own"),
    ] {
        let line = settings.lines().position(|line| line.starts_with(field)).unwrap() + 1;
        outcome.assert_failed().assert_reports(&format!("site.toml:{line}: error"), cause, fix);
    }
    assert_eq!(outcome.stderr.matches("a sample review is left over").count(), 16);
}

#[test]
fn a_firms_own_content_is_ready_to_go_live() {
    let outcome = live().check();
    assert_eq!(outcome.assert_passed().stderr, "");
    assert_has(&outcome.stdout, "ready to go live");
}

#[test]
fn a_live_site_shows_each_review_once_and_no_sample_notice() {
    let shown = |content: Content| html::words(&content.serve().page("/reviews"));
    let (sample, live) = (shown(Content::fixture()), shown(live()));
    assert_eq!([&sample, &live].map(|page| page.matches("Came back to check.").count()), [6, 1]);
    assert_has(&sample, "sample");
    assert_lacks(&live, "sample");
}

#[test]
fn the_city_banner_makes_no_claim_unless_the_owner_words_one() {
    let content = live();
    let page = content.edit("wording.toml", "city_banner", "# ").serve().page("/locations/whitby");
    assert_has(&html::body(&page), "Serving Whitby");
}

#[test]
fn a_rating_and_claims_are_shown_only_when_supplied() {
    let content = live();
    let section = html::only(&content.read("site.toml"), r"(\[rating\].*?)\[\[badge");
    content.edit("site.toml", &section, "");
    content.edit("pages/about.md", "{{rating}}; {{review_count}}; {{years}}; {{jobs}}", "");
    for (_, page) in content.serve().pages() {
        for claim in ["Google", "Excellent", "4.8 ", "15+", "50k+", "ggregateRating", "undefined"] {
            assert_lacks(&(html::words(&page) + &html::json_ld(&page).to_string()), claim);
        }
    }
}

#[test]
fn sample_facts_typed_into_prose_are_errors() {
    live()
        .append(
            "blog/salt.md",
            "\nLatch & Lantern Locksmiths\nRing 0808 157 0247.\nhello@example.com",
        )
        .check()
        .assert_failed()
        .assert_reports("blog/salt.md:22: error", "name is left over", "{{name}}")
        .assert_reports("blog/salt.md:23: error", "drama number", "{{phone}}")
        .assert_reports("blog/salt.md:24: error", "example domain", "{{email}}");
}

#[test]
fn a_repeated_review_is_an_error() {
    let outcome =
        live().append("reviews.csv", "Tom,Filey,Keys,4,20/01/2025,Came back to check.").check();
    outcome.assert_failed().assert_reports("reviews.csv:4: error", "twice", "remove");
}

#[test]
fn a_company_must_give_its_legal_details() {
    let content = live();
    content.edit("site.toml", "company_number", "# ").edit("site.toml", "vat_number", "# ");
    for detail in ["company_number", "vat_number"] {
        content.check().assert_failed().assert_reports("site.toml:71: error", detail, "[legal]");
    }
    let section = html::only(&content.read("site.toml"), r"(\[legal\].*?)\[social");
    let outcome = content.edit("site.toml", &section, "").check();
    outcome.assert_failed().assert_reports(
        "site.toml:2: error",
        "legal details are missing",
        "[legal]",
    );
}

#[test]
fn a_sole_trader_must_be_named_and_is_shown_in_the_footer() {
    let content = live();
    content.edit("site.toml", "\"company\"", "\"sole-trader\"");
    let footer = html::only(&content.serve().page("/"), "<footer(.*)</footer>");
    assert_has(&footer, "Harbour Locks is a trading name of Ann Quay, a sole trader.");
    let outcome = content.edit("site.toml", "Ann Quay", "").check();
    outcome.assert_failed().assert_reports("site.toml:71: error", "`owner` is missing", "owner = ");
}

#[test]
fn an_expired_accreditation_fails_check_and_is_hidden_but_the_site_stays_up() {
    let content = live();
    content.edit("site.toml", "2999-12-31", "2020-01-31");
    content.check().assert_failed().assert_reports(
        "site.toml:68: error",
        "expired on 2020-01-31",
        "renewed",
    );
    assert_lacks(&content.serve().page("/"), "Coastal Lock Circle");
    let out = Content::empty();
    let export = run(&["export", "--data", content.dir(), "--out", out.dir()]);
    export.assert_passed().assert_reports("site.toml:68: error", "expired", "renewed");
}

#[test]
fn a_sample_fact_is_placed_at_its_own_line_and_field() {
    let answer = "\"\"\"\nIn calm weather.\n  Ask Latch &\n  Lantern Locksmiths.\"\"\"";
    let content = live();
    content.edit("faqs.toml", "\"In calm weather.\"", answer);
    content.append("pages/about.md", "\n- One\n- **Two** and\n  [three](https://example.com)");
    let last_line = content.read("pages/about.md").lines().count();
    let places = html::all(&content.check().stderr, r"(\S+:\d+): error");
    assert_eq!(places, ["faqs.toml:5".to_owned(), format!("pages/about.md:{last_line}")]);
    assert_eq!(html::all(&content.check().stderr, r"field: (\S+)"), ["faq[0].answer", "body"]);
}

#[test]
fn a_missing_detail_is_named_by_its_own_field() {
    let content = live();
    content.edit("site.toml", "url = \"https://reviews", "# ").edit(
        "site.toml",
        "vat_number",
        "# ",
    );
    let fields = html::all(&content.check().stderr, r"field: (\S+)");
    assert_eq!(fields, ["rating.url", "legal.vat_number"]);
}
