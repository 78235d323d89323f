use crate::support::{Content, assert_has, assert_lacks, run};

const SERVICE: &str = "services/boat-locks.toml";
const CITY: &str = "locations/whitby.toml";
const ARTICLE: &str = "blog/salt.md";

/// The edit must give this error and no other.
#[track_caller]
fn assert_error(file: &str, (from, to): (&str, &str), line: usize, cause: &str, fix: &str) {
    let outcome = Content::fixture().edit(file, from, to).check();
    outcome.assert_failed().assert_reports(&format!("{file}:{line}: error"), cause, fix);
    assert_has(&outcome.stderr, "has 1 error(s)");
}

#[test]
fn a_syntax_error_names_its_line() {
    assert_error("site.toml", ("by the sea.\"", "by the sea."), 8, "syntax", "every quote");
    assert_error(ARTICLE, ("\"Ann Quay\"", "Ann Quay"), 5, "syntax", "name = \"text\"");
    assert_error(ARTICLE, ("+++", "---"), 1, "settings at the top", "+++");
    assert_error(CITY, ("order = 1", "order = 1\norder = 2"), 3, "duplicate key", "keep one");
}

#[test]
fn an_unknown_field_value_or_placeholder_suggests_the_near_match() {
    assert_error(
        "site.toml",
        ("brand_colour", "brand_color"),
        11,
        "field `brand_color`",
        "`brand_colour`?",
    );
    assert_error(SERVICE, ("\"lock\"", "\"locks\""), 4, "unknown value `locks`", "`lock`?");
    assert_error(
        SERVICE,
        ("price.boat", "price.baot"),
        17,
        "placeholder `price.baot`",
        "`price.boat`?",
    );
    assert_error(ARTICLE, ("Graphite", "{{fone"), 18, "never closes", "}}");
}

#[test]
fn a_missing_empty_or_mistyped_field_says_what_to_write() {
    assert_error(CITY, ("name = \"Whitby\"\n", ""), 1, "missing field `name`", "`name = ...`");
    assert_error(CITY, ("Both sides of the Esk.", " "), 3, "empty", "fill it in");
    assert_error(CITY, ("[\"YO\"]", "\"YO\""), 4, "expected a list", "[brackets]");
    assert_error(CITY, ("order = 1", "order = '1'"), 2, "expected a whole number", "bare");
}

#[test]
fn a_value_that_cannot_be_read_is_quoted_with_an_example() {
    assert_error("site.toml", ("0113 496 0001", "0113 496"), 14, "`0113 496`", "+44");
    assert_error("site.toml", ("desk@example.org", "desk"), 9, "`desk`", "name@");
    assert_error("site.toml", ("£82.50", "82,50"), 38, "`82,50`", "75.50");
    assert_error("site.toml", ("day = 61", "day = 1.250"), 37, "`1.250`", "75.50");
    assert_error("site.toml", ("21:30", "25:00"), 27, "`25:00`", "20:00");
    assert_error("site.toml", ("4.6", "46.0"), 50, "46", "1 to 5");
    assert_error(CITY, ("\"YO\"", "\"YO21 1AA\""), 4, "`YO21 1AA`", "HG1-HG5");
    assert_error("reviews.csv", (",4,", ",4.5,"), 3, "`4.5`", "whole number");
    assert_error(
        "reviews.csv",
        ("2025-01-20", "01/20/2025"),
        3,
        "day before the month",
        "03/04/2025",
    );
}

#[test]
fn a_dangling_reference_suggests_the_near_match() {
    assert_error(SERVICE, ("spare-keys", "spare-key"), 7, "related service", "`spare-keys`?");
    assert_error(SERVICE, ("\"marine\"", "\"marin\""), 3, "unknown category", "`marine`?");
    assert_error(SERVICE, ("\"boat\"", "\"ship\""), 11, "unknown price", "one of: boat");
    assert_error(ARTICLE, ("\"advice\"", "\"advise\""), 6, "unknown category", "`advice`?");
}

#[test]
fn a_broken_internal_link_suggests_the_near_page() {
    assert_error(
        ARTICLE,
        ("boat-locks", "boat-lock"),
        12,
        "broken link",
        "`/services/boat-locks`?",
    );
    assert_error(
        CITY,
        ("*narrow*", "[narrow](/zzz)"),
        8,
        "broken link to `/zzz`",
        "page that exists",
    );
}

#[test]
fn a_duplicate_or_reserved_slug_or_a_copied_title_is_an_error() {
    let content = Content::fixture();
    let (service, page) =
        (content.read("services/spare-keys.toml"), content.read("pages/about.md"));
    content
        .write("services/Spare Keys.toml", &service)
        .write("services/category.toml", service.replace("Spare", "Other"))
        .write("pages/contact.md", page.replace("About", "Ring"))
        .write("pages/healthz.md", page.replace("About", "Healthy"))
        .write("pages/copy.md", &page)
        .check()
        .assert_failed()
        .assert_reports(
            "services/spare-keys.toml:1: error",
            "duplicate slug `spare-keys`",
            "rename",
        )
        .assert_reports("services/category.toml:1: error", "reserved slug", "rename")
        .assert_reports("pages/contact.md:1: error", "reserved slug", "rename")
        .assert_reports("pages/healthz.md:1: error", "reserved slug", "rename")
        .assert_reports("pages/copy.md:2: error", "duplicate title", "give each its own");
}

fn broken_in_five_places() -> Content {
    let content = Content::fixture();
    content
        .edit("site.toml", "[phones]", "[phones")
        .edit(CITY, "order = 1", "order =")
        .edit(SERVICE, "spare-keys", "nothing")
        .edit(SERVICE, "\"marine\"", "\"land\"")
        .edit(ARTICLE, "/services/boat-locks", "/gone");
    content
}

#[test]
fn one_run_reports_every_file_and_nothing_that_only_follows_from_another_error() {
    let outcome = broken_in_five_places().check();
    let places = crate::support::html::all(&outcome.assert_failed().stderr, r"(\S+:\d+): error");
    let expected = [(ARTICLE, 12), (CITY, 2), (SERVICE, 3), (SERVICE, 7), ("site.toml", 13)];
    assert_eq!(places, expected.map(|(file, line)| format!("{file}:{line}")));
}

#[test]
fn serve_and_export_refuse_invalid_content_with_the_same_messages() {
    let (content, out) = (broken_in_five_places(), Content::empty());
    for command in [["serve", "--listen", "127.0.0.1:0"], ["export", "--out", out.dir()]] {
        let outcome = run(&[&command[..], &["--data", content.dir()]].concat());
        assert_eq!(outcome.assert_failed().stderr, content.check().stderr);
    }
    assert_eq!(out.files(), [""; 0]);
}

#[test]
fn a_newer_format_is_the_only_message() {
    assert_error("site.toml", ("format = 1", "format = 2\nnew = true"), 1, "format 2", "upgrade");
}

#[test]
fn a_missing_required_file_is_an_error_and_a_misnamed_file_is_a_warning() {
    Content::fixture()
        .remove("wording.toml")
        .write("locations/filey.toml.txt", "")
        .check()
        .assert_failed()
        .assert_reports("wording.toml:1: error", "missing", "init")
        .assert_reports("locations/filey.toml.txt:1: warning", "not part of the site", "ending");
}

#[test]
fn a_text_file_may_be_1_mb() {
    let content = Content::fixture();
    content.write("faqs.toml", "#".repeat(1_000_000)).check().assert_passed();
    let outcome = content.append("faqs.toml", "#").check();
    outcome.assert_failed().assert_reports("faqs.toml:1: error", "limit of 1 MB", "smaller");
}

/// The edit must give one problem, at this line and field.
#[track_caller]
fn assert_field(file: &str, (from, to): (&str, &str), line: usize, field: &str) {
    let stderr = Content::fixture().edit(file, from, to).check().stderr;
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.starts_with("error: ")).collect();
    let [problem, fix, found] = lines[..] else { panic!("not one problem:\n{stderr}") };
    assert!(problem.starts_with(&format!("{file}:{line}: ")), "{stderr}");
    assert!(fix.starts_with("  fix: "), "{stderr}");
    assert_eq!(found, format!("  field: {field}"));
}

#[test]
fn a_problem_in_toml_names_its_field() {
    let second_job = "[[prices.job]]\nid = 'a'\nlabel = 'A'\namount = 'x'\n[rating]";
    assert_field("site.toml", ("0113 496 0001", "0113"), 14, "phones.emergency");
    assert_field("site.toml", ("[rating]", second_job), 52, "prices.job[1].amount");
    assert_field("site.toml", ("by the sea.\"", "by the sea."), 8, "firm.tagline");
    assert_field("site.toml", ("\"anchor.svg\"", "“none.svg”"), 10, "firm.logo");
    assert_field("faqs.toml", ("In calm weather.", ""), 3, "faq[0].answer");
    assert_field(CITY, ("West Cliff", " "), 11, "suburb[0].name");
    assert_field(CITY, ("[\"YO\"]", "['YO', 'York']"), 4, "postcode_areas[1]");
    assert_field(CITY, ("order = 1", "order = '1'"), 2, "order");
    assert_field(CITY, ("order = 1", "order ="), 2, "order");
    assert_field(CITY, ("guest", "[guest](/zzz)"), 14, "suburb[0].about");
    assert_field(SERVICE, ("price.boat", "price.baot"), 17, "about");
}

#[test]
fn a_missing_or_unknown_field_is_named_by_its_own_path() {
    assert_field("site.toml", ("brand_colour", "brand_color"), 11, "firm.brand_color");
    assert_field("site.toml", ("[[prices.job]]", "[[prices.jobs]]"), 42, "prices.jobs");
    assert_field("site.toml", ("town =", "# "), 17, "address.town");
    assert_field("site.toml", ("label =", "# "), 42, "prices.job[0].label");
    assert_field("faqs.toml", ("answer =", "# "), 1, "faq[0].answer");
    assert_field(CITY, ("description =", "# "), 1, "description");
    assert_field(ARTICLE, ("excerpt =", "# "), 2, "excerpt");
}

#[test]
fn a_problem_in_markdown_names_its_setting_or_the_body() {
    assert_field(ARTICLE, ("\"advice\"", "\"advise\""), 6, "category");
    assert_field(ARTICLE, ("Graphite", "{{fone}}"), 18, "body");
    assert_field(ARTICLE, ("boat-locks", "boat-lock"), 12, "body");
}

#[test]
fn a_problem_in_a_spreadsheet_names_its_row_and_column() {
    assert_field("reviews.csv", (",4,", ",4.5,"), 3, "row[1].rating");
    assert_field("reviews.csv", ("2025-01-20", ""), 3, "row[1].date");
    assert_field("reviews.csv", ("to check.", "to check, twice"), 3, "row[1]");
    assert_field("reviews.csv", ("rating", "stars"), 1, "rating");
    assert_field("redirects.csv", ("/boats.html", "boats"), 2, "row[0].from");
    assert_field("redirects.csv", ("/about", "/nowhere"), 3, "row[1].to");
}

#[test]
fn a_problem_with_a_whole_file_names_no_field() {
    let outcome = Content::fixture().edit(ARTICLE, "+++", "---").check();
    assert_lacks(&outcome.assert_failed().stderr, "field:");
}

#[test]
fn each_of_many_problems_in_a_long_field_has_its_own_line() {
    let faq = format!(
        "[[faq]]\nquestion = 'Q'\nanswer = \'\'\'\n{}\'\'\'",
        "Ring {{fone}}\n".repeat(2000)
    );
    let outcome = Content::fixture().write("faqs.toml", faq).check();
    outcome.assert_reports("faqs.toml:2003: error", "`fone`", "phone");
    assert_has(&outcome.stderr, "has 2000 error(s)");
}
