//! Closures that start or end at a time, and dates with hours of their own.

use crate::support::{Content, Server, assert_has, assert_lacks, html, run};

/// The sample, which is open all day and night.
fn with(closure: &str) -> Content {
    let content = Content::sample();
    content.append("site.toml", &format!("\n[[closure]]\n{closure}\n"));
    content
}

fn page_at(now: &str, content: &Content, path: &str) -> String {
    Server::with(&["--data", content.dir(), "--now", now]).page(path)
}

/// The dated entries of the structured data, each as `from through opens closes`.
fn dated_hours(page: &str) -> Vec<String> {
    let entries = html::all(&html::json_ld(page).to_string(), r#"(\{[^{}]*"validFrom"[^{}]*\})"#);
    let line = |entry: &String| {
        let entry: serde_json::Value = serde_json::from_str(entry).unwrap();
        ["validFrom", "validThrough", "opens", "closes"]
            .map(|key| entry[key].as_str().unwrap())
            .join(" ")
    };
    entries.iter().map(line).collect()
}

#[test]
fn a_closure_starts_and_ends_at_its_times_and_is_a_secret_outside_them() {
    let content = with(
        "from = 2027-08-09\nfrom_time = '1:17pm'\nto = 2027-08-11\nto_time = 09:30:00\nreason = 'a funeral'",
    );
    let early = page_at("2027-08-01 14:00", &content, "/");
    assert_lacks(&early, "funeral");
    assert_eq!(html::page_data(&early)["site"]["now"]["minute"], 7 * 60);

    let before = page_at("2027-08-09 13:16", &content, "/");
    assert_has(
        &before,
        "Closed for a funeral from 1:17PM on 9 August 2027 to 9:30AM on 11 August 2027.",
    );
    assert_has(&html::body(&before), "Applies now");
    assert_eq!(
        dated_hours(&before),
        [
            "2027-08-10 2027-08-10 00:00 00:00",
            "2027-08-09 2027-08-09 00:00 13:17",
            "2027-08-11 2027-08-11 09:30 23:59"
        ]
    );

    let during = page_at("2027-08-09 13:17", &content, "/");
    assert_has(&during, "Closed now. Opens Wednesday 11 August at 9:30AM.");
    assert_has(&html::body(&during), "Once we reopen, we aim");
    assert_lacks(&html::body(&during), "Applies now");

    let after = page_at("2027-08-11 09:30", &content, "/");
    assert_has(&html::body(&after), "Applies now");
    assert_lacks(&after, "funeral");
    assert_lacks(&after, "2027-08-09");
}

#[test]
fn a_date_has_its_own_hours_every_year() {
    let content = with("from = '24 December'\nopen_hours = '8am-1pm'\nreason = 'Christmas Eve'");
    let open = page_at("2028-12-24 12:59", &content, "/contact");
    assert_has(&open, "Open 8AM-1PM on 24 December for Christmas Eve.");
    assert_has(&open, "24 December: 8AM-1PM");
    assert_lacks(&html::body(&open), "Closed now");
    assert_eq!(dated_hours(&open), ["2028-12-24 2028-12-24 08:00 13:00"]);
    assert_has(&page_at("2029-12-24 07:59", &content, "/"), "Closed now. Opens today at 8AM.");
    assert_has(&page_at("2029-12-24 13:00", &content, "/"), "Closed now. Opens tomorrow.");
}

#[test]
fn an_export_has_the_times_only_once_they_are_announced() {
    let content = with("from = 2027-08-09\nto_time = '10:45'");
    let home_on = |now| {
        let out = Content::empty();
        run(&["export", "--data", content.dir(), "--out", out.dir(), "--now", now]).assert_passed();
        out.read("index.html")
    };
    assert_lacks(&home_on("2027-08-01 12:00"), "10:45");
    assert_eq!(dated_hours(&home_on("2027-08-02 12:00")), ["2027-08-09 2027-08-09 10:45 23:59"]);
}

#[test]
fn times_that_make_no_sense_are_reported() {
    for (closure, cause, fix) in [
        ("from = 2027-08-09\nfrom_time = '6pm'\nto_time = '8am'", "does not end after", "next day"),
        ("from = 2027-08-09\nfrom_time = 'teatime'", "a time of day", "20:00"),
        ("from = 2027-08-09\nto = 2027-08-10\nopen_hours = '8am-1pm'", "for one date", "its own"),
    ] {
        with(closure).check().assert_failed().assert_reports("site.toml", cause, fix);
    }
}
