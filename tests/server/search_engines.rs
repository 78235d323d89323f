use crate::support::{Content, Server, assert_has, assert_lacks, html};
use serde_json::{Value, json};

#[test]
fn the_sitemap_dates_articles_and_nothing_else() {
    let content = Content::fixture();
    let front = "title = 'Tides'\nexcerpt = 'High'\ncategory = 'advice'\ndate = 2024-01-02";
    content.write("blog/tides.md", format!("+++\n{front}\nupdated = 2024-03-04\n+++\nText."));
    let written = html::only(&content.read("blog/salt.md"), r"date = (\S+)");
    let server = content.serve();
    let mut dated = html::all(&server.page("/sitemap.xml"), "org(/[^<]*</loc><lastmod>[^<]*)");
    dated.sort();
    let entry = |slug: &str, day: &str| format!("/blog/{slug}</loc><lastmod>{day}");
    assert_eq!(dated, [entry("salt", &written), entry("tides", "2024-03-04")]);
    assert_has(&server.page("/blog/tides"), r#""dateModified":"2024-03-04""#);

    content.edit("blog/tides.md", "2024-03-04", "2999-01-01");
    content.check().assert_reports("blog/tides.md:6: warning", "after today", "last changed");
    assert_lacks(&content.serve().page("/sitemap.xml"), "2999");
}

#[test]
fn closures_are_dated_opening_hours_on_days_that_exist() {
    let content = Content::fixture();
    content.append("site.toml", "[[closure]]\nfrom = '29 February'\n");
    content.append(
        "site.toml",
        "[[closure]]\nfrom = '29 February'\nto = '2 March'\nreason = 'stock'\n",
    );
    let closures = |now| {
        let page = Server::with(&["--data", content.dir(), "--now", now]).page("/");
        assert_lacks(&page, "specialOpening");
        let hours = html::json_ld(&page)["@graph"][0]["openingHoursSpecification"].take();
        let dated = hours.as_array().unwrap().iter().filter(|it| it["closes"] == "00:00");
        let days = Value::from_iter(dated.map(|it| json!([it["validFrom"], it["validThrough"]])));
        (days, html::words(&page).contains("Closed on 29 February."))
    };
    assert_eq!(closures("2027-02-24 12:00"), (json!([["2027-03-01", "2027-03-02"]]), false));
    let leap_year = json!([["2028-02-29", "2028-02-29"], ["2028-02-29", "2028-03-02"]]);
    assert_eq!(closures("2028-02-24 12:00"), (leap_year, true));
}

#[test]
fn an_export_says_that_cloudflare_needs_search_consoles_tag() {
    let (content, out) = (Content::fixture(), Content::empty());
    assert_lacks(&content.export_to(&out).stderr, "Search Console");
    content.edit("site.toml", "[firm]", "search_console = 'google0123456789abcdef.html'\n[firm]");
    assert_has(&content.export_to(&out).assert_passed().stderr, "Google's HTML tag");
}
