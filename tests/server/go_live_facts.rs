//! The go-live check on firms with a shop, further lines, ranges, travel charges and job stories.

use crate::go_live::live;
use crate::support::{Content, assert_has, assert_lacks, html, run};

const PERTH: &str = "locations/perth.toml";
const FACTS: &str = "
[opening_hours]
weekdays = '08:00-18:00'
weekends = 'closed'
[visit_hours]
weekdays = '08:00-17:00'
weekends = 'closed'
[shop.opening_hours]
weekdays = '09:00-17:30'
saturday = '09:00-16:00'
sunday = 'closed'
[[phones.line]]
id = 'account'
label = 'Account customers'
number = '028 9000 0003'
hours = 'at any hour'
[[prices.job]]
id = 'spare'
label = 'Spare car key'
amount = 120
up_to = 180
[[prices.job]]
id = 'trade'
label = 'Trade rate'
amount = 48
plus_vat = true
[prices.travel]
per_mile = 1.20
beyond_miles = 20
";
const TOWN: &str = "name = 'Perth'
description = 'By the river.'
travel_charge = 25
visit_days = ['Tuesday', 'Thursday']
response_minutes = 90
about = '''ABOUT'''
[[job]]
title = 'Van opened at 3am for £99'
date = 2020-01-02
text = 'We were with you in 10 minutes, and we charged £145. We are open 24/7.'
charged = 145
[[service_page]]
service = 'boat-locks'
description = 'Hatches on the Tay.'
response_minutes = 40
about = '''SERVICE'''
";

fn firm() -> Content {
    let content = live();
    for line in [
        "emergency = \"day and night\"",
        "night_starts = \"21:30\"",
        "night_ends = \"06:00\"",
        "night = \"£82.50\"",
        "day = 61",
    ] {
        content.edit("site.toml", line, "");
    }
    content.edit("site.toml", "emergency = \"0113", "main = \"0113").append("site.toml", FACTS);
    for file in content.files().iter().filter(|it| it.ends_with(".toml") || it.ends_with(".md")) {
        let text = content.read(file);
        let gone = ["{{price.day}}", "{{price.night}}", "{{night_hours}}", "{{rates}}"];
        content.write(file, gone.iter().fold(text, |text, marker| text.replace(marker, "that")));
    }
    content.write(PERTH, TOWN);
    content
}

/// One sentence a line. The words that must be questioned are in [brackets], and no others may be.
#[track_caller]
fn judge(table: &str, put: impl Fn(&Content, &str)) -> String {
    let content = firm();
    let lines = Vec::from_iter(table.lines().map(str::trim));
    put(&content, &lines.join("\n\n").replace(['[', ']'], ""));
    let report = content.check().stderr;
    assert_lacks(&report, ": error");
    assert_eq!(
        html::all(&report, r"this says `([^`]*)`"),
        html::all(table, r"\[(.*?)\]"),
        "{report}"
    );
    report
}

fn on_a_page(table: &str) -> String {
    judge(table, |content, text| _ = content.append("pages/about.md", &format!("\n{text}")))
}

#[test]
fn true_sentences_about_the_new_facts_are_not_questioned() {
    on_a_page(
        "We charge £120 to £180 for a spare car key.
        We never charge more than £180 for one.
        Last May we charged £145 for a van.
        Our trade rate is £48 plus VAT.
        Our trade rate is {{price.trade}}, so we charge £57.60 in all.
        Our trade prices are plus VAT.
        Ring our account line on 028 9000 0003.
        We answer account customers at any hour.
        Our account line is open 24/7.
        Ring {{line.account.phone}}. We answer it day and night.
        We are open on Saturdays.
        Our shop is open on Saturdays until 4pm.
        We are closed on Sundays.
        We do not come out on Saturdays.
        We come out on Mondays, and work until 5pm.
        We charge £1.20 a mile beyond 20 miles.
        We charge £25 for travel to some towns.
        We charge £68 for a boat lock in Perth.",
    );
}

#[test]
fn false_ones_that_look_like_them_are() {
    let report = on_a_page(
        "We charge [£190] for a spare car key.
        We charge [£145] for a van.
        Our boat lock is £43 [plus VAT].
        Ring our account line on [028 9000 0004].
        We answer [at any hour].
        Account or not, ring {{phone}} [day or night].
        We are [open on Sundays].
        We [come out on Saturdays].
        We [answer on Saturdays].
        Our shop is open until [6pm].
        Our shop is [closed on Saturdays].
        We charge [£68] for a boat lock.",
    );
    for fact in ["line.account.phone", "opening_hours", "visit_hours", "shop_hours"] {
        assert_has(&report, &format!("write {{{{{fact}}}}}"));
    }
    assert_lacks(&report, "emergency");
}

#[test]
fn a_town_and_its_service_page_are_judged_by_their_own_facts() {
    let table = "We charge £68 for a boat lock.
        We charge £43 for a boat lock, and £25 for the journey.
        We charge £145 to £205 for a spare car key.
        We charge [£43] for a boat lock.
        We come out on Tuesdays and Thursdays.
        We [come out on Mondays].
        We arrive within [40 minutes].";
    judge(table, |content, text| _ = content.edit(PERTH, "ABOUT", text));
    let table = "We arrive within 40 minutes.\nWe arrive within [25 minutes].";
    judge(table, |content, text| _ = content.edit(PERTH, "SERVICE", text));
}

#[test]
fn replacement_words_are_adverts() {
    judge("Help [at any hour]", |content, text| {
        content.append("wording.toml", &format!("\n[words.everywhere]\nheader_call = '{text}'"));
    });
}

#[test]
fn new_numbers_and_links_are_checked() {
    let rating = "[[other_rating]]\nscore = 4\ncount = 3\nsource = 'X'\nurl = 'https://example.com'\n[shop.opening_hours]";
    let map = "[shop]\ndirections = 'https://example.com/map'\n[shop.opening_hours]";
    for (from, to, cause, fix) in [
        ("0113 000 0001", "0113 496 0001", "drama number", "your own"),
        ("0113 000 0001", "0845 000 0001", "call charge", "main_charge ="),
        ("028 9000 0003", "028 9649 6003", "drama number", "your own"),
        ("028 9000 0003", "0400 123 4567", "no UK phone number", "length"),
        ("028 9000 0003", "0871 000 0003", "call charge", "`charge ="),
        ("[shop.opening_hours]", rating, "example domain", "your own"),
        ("[shop.opening_hours]", map, "example domain", "your own"),
    ] {
        firm().edit("site.toml", from, to).check().assert_failed().assert_reports(
            "site.toml",
            cause,
            fix,
        );
    }
    firm()
        .edit("site.toml", "028 9000 0003'", "0871 000 0003'\ncharge = '13p a minute'")
        .check()
        .assert_passed();
}

#[test]
fn a_service_page_is_no_copy_of_another_towns_or_of_the_services_own() {
    let text = "we open, mend and replace the locks on every kind of hatch, cabin and locker, afloat or on the hard, \
                and bring parts that will stand up to the salt and the weather for many years";
    let service =
        html::only(&firm().read("services/boat-locks.toml"), r#"\ndescription = "(.*?)""#);
    let content = firm();
    content.edit(PERTH, "SERVICE", text).check().assert_passed();
    content.write("locations/scone.toml", content.read(PERTH).replace("Perth", "Scone"));
    content.check().assert_reports(
        "locations/scone.toml:14: warning",
        "near copy of locations/perth.toml:14",
        "remove",
    );
    content.remove("locations/scone.toml").edit("services/boat-locks.toml", &service, text);
    content.check().assert_reports(
        "locations/perth.toml:14: warning",
        "near copy of services/boat-locks.toml",
        "",
    );
}

#[test]
fn what_is_left_of_the_auto_and_shop_starters_is_listed() {
    for (starter, fields) in [
        (
            "auto",
            "rating.score other_rating[0].score accreditation[0].number job[0].title job[0].before",
        ),
        ("shop", "phones.main phones.line[0].number staff[0].about shop.coordinates"),
    ] {
        let content = Content::empty();
        run(&["init", content.dir(), "--starter", starter]).assert_passed();
        let report =
            content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"").check().stderr;
        let errors = html::all(&report, r": error: [^\n]*\n[^\n]*\n  field: (\S+)");
        for field in fields.split(' ') {
            assert!(errors.iter().any(|found| found == field), "{field} in {report}");
        }
        assert_lacks(&report, "this says");
        assert_lacks(&report, "near copy");
    }
}
