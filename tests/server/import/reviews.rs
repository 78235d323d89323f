use super::Move;
use crate::go_live::live;
use crate::support::{Content, assert_has, assert_lacks, html};
use serde_json::{Value, json};
use std::io::{Cursor, Write};

const FOLDER: &str = "Takeout/Google Business Profile";
const HEADER: &str = "Review Id,Review Created (UTC),Review Username,Review User Email,Review Title,Review Content,Review Stars,Reference Id,Company Response\n";

fn review(id: &str, name: &str, stars: &str, day: &str, text: &str) -> Value {
    json!({
        "name": format!("accounts/1/locations/2/reviews/{id}"), "reviewer": {"displayName": name},
        "starRating": stars, "createTime": format!("{day}T12:00:00.5Z"), "comment": text,
    })
}

fn page(reviews: &[Value]) -> String {
    json!({ "reviews": reviews }).to_string()
}

/// A live site with no reviews yet.
fn moving() -> Move {
    let site = live();
    site.write("reviews.csv", "");
    Move::into(site)
}

/// The cards of the first page, as `name|rating|date|source|text`.
fn shown(site: &Content) -> Vec<String> {
    let page = site.serve().page("/reviews");
    let card = |card: &String| {
        let part = |pattern| html::all(card, pattern).concat();
        let parts = ["<b>(.*?)</b>", r"(\d)/5", r#"(?i)datetime="(.*?)""#, "</time> on (.*?)<"];
        format!("{}|{}", parts.map(part).join("|"), part("<blockquote>(.*?)</blockquote>"))
    };
    html::all(&html::body(&page), r#"<li>(<p class="rating">.*?)</li>"#).iter().map(card).collect()
}

#[test]
fn a_takeout_gives_each_review_once_in_its_own_words_as_a_folder_or_a_zip() {
    let mut late =
        review("a", "Sample A", "ONE", "", "(Translated by Google) Slow.\n\n(Original)\nAraf.");
    late["createTime"] = "2024-06-30T23:30:00Z".into();
    late["reviewReply"] = json!({"comment": "We are sorry."});
    let after =
        review("b", "Sample B", "FOUR", "2023-01-01", "Da.\n\n(Translated by Google)\nGood.");
    let bare = json!({"name": "c", "starRating": "TWO", "createTime": "2024-12-31T23:30:00Z"});
    let other_account = page(std::slice::from_ref(&late)).replace("accounts/1", "accounts/9");
    let files = [
        ("account-1/location-2/reviews.json", page(&[after, late])),
        ("account-1/location-3/reviews-Ab.json", page(&[bare])),
        ("account-1/location-4/reviews.json", "{}".into()),
        ("account-9/location-2/reviews.json", other_account),
    ];
    let (moving, zipped) = (moving(), moving());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let name = format!("{FOLDER}/{name}");
        zip.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
        moving.old.write(&name, text);
    }
    assert_has(&moving.import("", &[]).assert_passed().stdout, "replies are not imported");
    zipped.bring("takeout.zip", zip.finish().unwrap().into_inner());
    assert_eq!(moving.state(), zipped.state());
    assert_lacks(&moving.site.read("reviews.csv"), "sorry");
    assert_eq!(
        shown(&moving.site),
        [
            "Anonymous|2|2024-12-31|Google|",
            "Sample A|1|2024-07-01|Google|Araf.",
            "Sample B|4|2023-01-01|Google|Da."
        ]
    );
}

#[test]
fn the_wrong_file_or_an_empty_one_says_so() {
    let maps = r#"{"type":"FeatureCollection","features":[]}"#;
    for (name, text, cause) in [
        ("Reviews.json", maps, "that you wrote about others"),
        ("reviews.json", r#"{"reviews":[{"starRating":"#, "cut short"),
        ("Takeout/archive_browser.html", "<p>", "holds no Google Business Profile"),
        ("tp.csv", "Review Id,Review Title,Review Content\n", "no column `Review Created"),
    ] {
        let moving = moving();
        moving.old.write(name, text);
        assert_has(&moving.import("", &[]).assert_failed().stderr, cause);
    }
    for (name, text) in [(&*format!("{FOLDER}/account-1/data.json"), "{}"), ("tp.csv", HEADER)] {
        let moving = moving();
        moving.old.write(name, text);
        assert_has(&moving.import("", &[]).assert_passed().stdout, "holds no reviews");
    }
}

#[test]
fn trustpilot_reads_the_same_after_a_spreadsheet() {
    let rows = |first: &str, second: &str| {
        format!(
            "{HEADER}a1,{first},Sample A,a@mail.example,Fair,\"£80 for ZX81,\nas quoted\",4,ZX81,\n\
            a2,{second},Sample B,b@mail.example,Came out at…,Came out at once.,1,,Thanks\n"
        )
    };
    let british =
        rows("30/06/2024 23:30", "02/03/2024 09:00").replace(',', ";").replace(";\nas", ",\nas");
    let saved = [
        rows("2024-06-30 23:30:00", "2024-03-02T09:00:00Z").into_bytes(),
        rows("6/30/2024 11:30 PM", "3/2/2024 9:00 AM").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&british.replace('\n', "\r\n")).0.into_owned(),
    ];
    for bytes in saved {
        let moving = moving();
        moving.bring("export.csv", bytes);
        assert_eq!(
            moving.site.read("reviews.csv"),
            "\u{feff}name,city,service,rating,date,text,source\r\n\
            Sample A,,,4,2024-07-01,\"Fair – £80 for [number removed], as quoted\",Trustpilot\r\n\
            Sample B,,,1,2024-03-02,Came out at once.,Trustpilot\r\n"
        );
    }
}

#[test]
fn no_real_review_trips_a_live_site_or_a_spreadsheet() {
    let long = "word ".repeat(799) + "words";
    let cases = [
        ("", "", ""),
        ("", "", ""),
        ("Sample customer A", "Fine.", "Fine."),
        ("B", "One\nA,b,c,5,2024-01-01,d,e,f", "One A,b,c,5,2024-01-01,d,e,f"),
        ("C", "Â£80", "Â\u{2060}£80"),
        ("D", "a\0b\u{1b}c\u{fffd}", "abc?"),
        ("E", &long, &long),
        ("@F", "\t=1+1", "=1+1"),
        ("G", "'-1 {{phone}}", "&#x27;-1 {{phone}}"),
        ("H", "Great job 10/10, booking 12/03/2024", "Great job 10/10, booking 12/03/2024"),
    ];
    let as_review = |(id, (name, text, _)): (usize, &(&str, &str, &str))| {
        review(&id.to_string(), name, "FIVE", "2024-01-01", text)
    };
    let export = page(&Vec::from_iter(cases.iter().enumerate().map(as_review)));
    let moving = moving();
    assert_has(&moving.bring("reviews.json", &export), "garbled");
    let card = |(name, _, text): (&str, &str, &str)| {
        format!("{}|5|2024-01-01|Google|{text}", if name.is_empty() { "Anonymous" } else { name })
    };
    assert_eq!(shown(&moving.site), cases.map(card));
    assert_has(&moving.site.read("reviews.csv"), "'@F,,,5,2024-01-01,'=1+1,Google");

    let before = moving.state();
    moving.site.remove(".locksmith");
    assert_lacks(&moving.bring("reviews.json", &export), "edited");
    assert_eq!(moving.state(), before);
}

#[test]
fn email_addresses_are_kept_nowhere_and_the_customers_numbers_stay() {
    let text = "Write to jo@mail.example. Order ref: AB-77123, invoice 77124. Final invoice 1250 pounds, order 1200mm bars, booking 07700 900123.";
    let moving = moving();
    let export = page(&[review("a", "jo@mail.example", "FIVE", "2024-01-01", text)]);
    let report = moving.bring("reviews.json", export);
    assert_has(&report, "its name held an email address");
    for bytes in moving.state().into_values().chain([report.into()]) {
        assert_lacks(&String::from_utf8_lossy(&bytes), "jo@");
    }
    let kept = "Write to [email address removed]. Order ref: AB-77123, \
        invoice 77124. Final invoice 1250 pounds, order 1200mm bars, booking 07700 900123.";
    assert_eq!(shown(&moving.site), [format!("Anonymous|5|2024-01-01|Google|{kept}")]);
}

#[test]
fn a_later_export_adds_only_what_is_new_with_or_without_the_record() {
    let long = "Came within the hour and had the door open in minutes";
    let own = format!(
        "Text;Name;Rating;Date\r\n{long}.;Mrs A;5;1/2/2024\r\nGood;B Sample;5;3/1/2024\r\n"
    );
    let mut reviews = vec![
        review("a", "Ann Sample", "FIVE", "2024-01-20", &format!("{long}!")),
        review("b", "Bob Sample", "FIVE", "2024-01-02", "Good."),
        review("c", "Cai Sample", "FIVE", "2024-01-02", "Good."),
    ];
    let first = page(&reviews);
    reviews[2] = review("c", "Cai Sample", "TWO", "2024-01-02", "It broke.");
    reviews.push(review("d", "Dee Sample", "ONE", "2024-05-01", "Late."));
    for has_record in [true, false] {
        let moving = moving();
        moving.site.write("reviews.csv", &own);
        moving.bring("reviews.json", &first);
        if !has_record {
            moving.site.remove(".locksmith");
        }
        assert_has(&moving.bring("reviews.json", page(&reviews)), "2 out of 5 and “It broke.”");
        assert_eq!(
            moving.site.read("reviews.csv"),
            own.replace("Date", "Date;source")
                + "Late.;Dee Sample;1;2024-05-01;Google\r\nGood.;Cai Sample;5;2024-01-02;Google\r\n"
        );
        let before = moving.state();
        assert_has(&moving.bring("reviews.json", page(&reviews)), "it has been edited");
        assert_eq!(moving.state(), before);
    }
}

#[test]
fn the_record_keeps_a_removed_review_out_and_tells_twins_apart() {
    let twin = |id| review(id, "", "ONE", "2024-01-01", "");
    let gone = review("c", "Sample C", "FIVE", "2024-02-01", "");
    let moving = moving();
    moving.bring("reviews.json", page(&[twin("a"), gone.clone()]));
    moving.site.edit("reviews.csv", "Sample C,,,5,2024-02-01,,Google\r\n", "");
    moving.bring("reviews.json", page(&[twin("b"), gone]));
    assert_eq!(shown(&moving.site), ["Anonymous|1|2024-01-01|Google|"; 2]);
}

#[test]
fn samples_sample_mode_and_a_missing_policy_are_noted() {
    let export = page(&[review("a", "Sample Z", "FIVE", "2024-01-01", "")]);
    let starter = Move::into_starter().bring("reviews.json", &export);
    let fixture = Move::into(Content::fixture()).bring("reviews.json", &export);
    let ready = moving().bring("reviews.json", &export);
    for (report, note) in [
        (&starter, "sample reviews are still here"),
        (&starter, "in sample mode"),
        (&fixture, "no reviews policy"),
    ] {
        assert_has(report, note);
        assert_lacks(&ready, note);
    }
}

#[test]
fn a_source_column_of_private_notes_stays_private_and_gives_no_warning() {
    let site = live();
    let rows = "A,,,5,2024-01-02,Fine.,owes us,x,y\nB,,,4,2024-01-01,Fair.,google,x,y\n";
    site.write(
        "reviews.csv",
        format!("name,city,service,rating,date,text,Source,source,paid\n{rows}"),
    );
    assert_eq!(site.check().assert_passed().stderr, "");
    assert_eq!(shown(&site), ["A|5|2024-01-02||Fine.", "B|4|2024-01-01|Google|Fair."]);
    assert_lacks(&site.serve().page("/reviews"), "owes us");
    site.write("reviews.csv", "name,city,service,rating,date,text,paid\nA,,,5,2024-01-02,,yes\n");
    assert_eq!(site.check().assert_passed().stderr, "");
}

#[test]
fn a_review_that_would_fail_check_is_named_and_the_rest_come() {
    let starter = Move::into_starter().site.read("reviews.csv");
    let mut rows = csv::Reader::from_reader(starter.as_bytes());
    let cells =
        rows.records().flat_map(|row| Vec::from_iter(row.unwrap().iter().map(String::from)));
    let copied = cells.max_by_key(String::len).unwrap();
    let reviews = [
        review("a", "Sample A", "FIVE", "2024-03-04", &copied),
        review("b", "Sample B", "ONE", "2024-03-05", "Late."),
    ];
    let moving = moving();
    let report = moving.bring("reviews.json", page(&reviews));
    for said in ["1 imported", "would fail `check`", "Sample A on Google"] {
        assert_has(&report, said);
    }
    assert_eq!(shown(&moving.site).len(), 1);
}
