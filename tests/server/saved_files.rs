//! Files as editors and spreadsheets really save them.

use crate::support::Content;
use std::sync::LazyLock;

/// The version is a digest of everything that was read, so equal versions mean equal sites.
#[track_caller]
fn assert_same_site(content: &Content) {
    static CLEAN: LazyLock<String> = LazyLock::new(|| Content::fixture().serve().version());
    let server = content.serve();
    assert_eq!(server.version(), *CLEAN);
    assert_eq!(server.get("/boats.html").header("location"), Some("/services/boat-locks"));
    assert!(!server.log().contains("warning"));
}

fn resaved(save: impl Fn(&str) -> Vec<u8>) -> Content {
    let content = Content::fixture();
    for name in content.files().iter().filter(|name| !name.starts_with("images/")) {
        content.write(name, save(&content.read(name)));
    }
    content
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    assert_same_site(&resaved(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into()));
}

#[test]
fn utf_16_changes_nothing() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same_site(&resaved(|text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
        }));
    }
}

#[test]
fn windows_1252_keeps_its_pound_signs() {
    assert_same_site(&resaved(|text| encoding_rs::WINDOWS_1252.encode(text).0.into()));
}

#[test]
fn an_accent_saved_as_a_separate_character_changes_nothing() {
    assert_same_site(Content::fixture().edit("reviews.csv", "â", "a\u{302}"));
}

#[test]
fn pasted_no_break_spaces_change_nothing() {
    assert_same_site(&resaved(|text| text.replace(' ', "\u{a0}").into()));
}

#[test]
fn curly_quotes_around_values_change_nothing() {
    let content = Content::fixture();
    content
        .edit("site.toml", "\"Harbour Locks\"", "“Harbour Locks”")
        .edit("blog/salt.md", "[\"Sea Air\", \"Rust\"]", "[“Sea Air”, ‘Rust’]")
        .edit("services/boat-locks.toml", "\"\"\"", "“””");
    assert_same_site(&content);
}

#[test]
fn phones_prices_times_and_dates_may_be_written_in_the_usual_ways() {
    let content = Content::fixture();
    content
        .edit("site.toml", "0113 496 0001", "+44 (0)113 496-0001")
        .edit("site.toml", "0113 496 0002", "01134960002")
        .edit("site.toml", "day = 61", "day = '£61.00'")
        .edit("site.toml", "\"£82.50\"", "82.5")
        .edit("site.toml", "21:30", "9.30 pm")
        .edit("blog/salt.md", "2025-04-03", "'3rd April 2025'");
    assert_same_site(&content);
}

#[test]
fn a_time_typed_as_a_bare_decimal_keeps_its_minutes() {
    let content = Content::fixture();
    assert_same_site(content.edit("site.toml", "\"21:30\"", "21.30").edit(
        "site.toml",
        "\"06:00\"",
        "6.00",
    ));
}

#[test]
fn reviews_from_excel_change_nothing() {
    let saved = "Our reviews;;;;;\r\n;;;;;\r\nDate;TEXT; Name ;City;Service;Rating\r\n\
                 03/04/2025;Quick, tidy and £10 under the quote.;Siân;Whitby;Hatch;5,0\r\n\r\n\
                 20/01/2025;\"Came back\r\nto check.\";Tom;Filey;Keys;4\r\n;;;;;\r\n";
    assert_same_site(
        Content::fixture().write("reviews.csv", encoding_rs::WINDOWS_1252.encode(saved).0),
    );
}

#[test]
fn stray_files_and_editor_backups_are_ignored() {
    let content = Content::fixture();
    for name in [
        ".DS_Store",
        "images/Thumbs.db",
        "~$reviews.csv",
        "site.toml.bak",
        "blog/salt.md~",
        "blog/._salt.md",
        "blog/#salt.md#",
        "services/.boat-locks.toml.swp",
    ] {
        content.write(name, b"\0\x01junk");
    }
    assert_same_site(&content);
}

#[test]
fn an_ambiguous_or_damaged_file_gets_a_message_naming_the_cause() {
    let header = b"name,city,service,rating,date,text\n".as_slice();
    for (rows, cause, fix) in [
        (&b"A,B,C,5,2025-01-01,Quick, tidy"[..], "more cells than the header", "quotes"),
        (b"A,B,C,5,2025-01-01,\"Quick\nD,E,F,4,2025-01-02,Tidy", "never closed", "close the quote"),
        (b"A,B,C,5,45750,Quick", "`45750` is not a date", "03/04/2025"),
        (b"A,B,C,5,2025-01-01,\xc2\xa35 or \xa36", "mixes encodings", "UTF-8"),
        ("A,B,C,5,2025-01-01,Â£5".as_bytes(), "garbled", "UTF-8"),
    ] {
        let outcome = Content::fixture().write("reviews.csv", [header, rows].concat()).check();
        outcome.assert_failed().assert_reports("reviews.csv:2: error", cause, fix);
    }
    let outcome = Content::fixture().write("reviews.csv", b"PK\x03\x04").check();
    outcome.assert_failed().assert_reports("reviews.csv:1: error", "spreadsheet's", "Save As");
}

#[test]
fn a_review_may_have_paragraphs_full_of_commas() {
    let row = "A,B,C,5,2025-01-01,\"Good.\nQuick, tidy, kind, fair, calm, and done by 9\"";
    let content = Content::fixture();
    content.write("reviews.csv", format!("name,city,service,rating,date,text\n{row}"));
    content.check().assert_passed();
}

#[test]
fn a_misspelt_folder_is_pointed_out() {
    let outcome = Content::fixture().write("location/york.toml", "").check();
    outcome.assert_passed().assert_reports(
        "location/:1: warning",
        "not part of the site",
        "`locations`",
    );
}
