//! Menus, search wording, drafts, places, galleries and reviews without words.

use crate::support::{Content, assert_has, assert_lacks, html};

const CITY: &str = "locations/whitby.toml";
const KEYS: &str = "services/spare-keys.toml";
const VAN: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'/>";

fn prepend(content: &Content, file: &str, lines: &str) {
    content.write(file, format!("{lines}\n{}", content.read(file)));
}

fn menu(kind: &str, name: &str, link: &str) -> String {
    format!("\n[[{kind}_menu]]\nname = '{name}'\nlink = '{link}'\n")
}

#[test]
fn the_owners_wording_reaches_its_pages() {
    let content = Content::fixture();
    prepend(&content, "wording.toml", "image = 'van.svg'\nreviews_policy = '{{name}} asks all.'");
    content
        .write("images/van.svg", VAN)
        .append("wording.toml", &menu("main", "Costs", "/services#prices"))
        .append("wording.toml", &menu("footer", "Brine", "/blog/salt"));
    assert_eq!(content.check().assert_passed().stderr, "");
    let server = content.serve();
    for part in ["/images/van-", ">Costs<", "href=\"/services#prices\"", ">Brine<"] {
        assert_has(&html::body(&server.page("/")), part);
    }
    assert_has(&html::words(&server.page("/reviews")), "Harbour Locks asks all.");
}

#[test]
fn every_kind_of_page_takes_a_search_title_and_description() {
    let content = Content::fixture();
    let search = "search_title = 'Find {{name}}'\nsearch_description = 'Found.'\n";
    prepend(&content, KEYS, search);
    prepend(&content, CITY, search);
    content.append("wording.toml", &format!("\n[page.contact]\n{search}"));
    for (file, after) in [
        (CITY, "[[suburb]]\n"),
        ("blog/salt.md", "+++\n"),
        ("pages/about.md", "+++\n"),
        ("categories.toml", "[[service_category]]\n"),
        ("categories.toml", "[[blog_category]]\n"),
    ] {
        content.edit(file, after, &format!("{after}{search}"));
    }
    let server = content.serve();
    let paths = "/contact /services/spare-keys /locations/whitby /locations/whitby/cliff \
                 /blog/salt /about /services/category/marine-work /blog/category/advice";
    for page in paths.split(' ').map(|path| server.page(path)) {
        assert_has(&page, "<title>Find Harbour Locks</title>");
        assert_has(&page, "name=\"description\" content=\"Found.\"");
    }
}

#[test]
fn a_mistake_in_a_menu_or_a_pages_name_is_an_error() {
    let content = Content::fixture();
    for number in 1..=9 {
        content.append("wording.toml", &menu("main", &format!("Item {number}"), "/"));
    }
    content
        .append("wording.toml", &menu("footer", "Us", "/abuot"))
        .append("wording.toml", &menu("footer", "Run", "javascript:run()"))
        .append("wording.toml", "[page.contacts]\nsearch_title = 'Ring'")
        .check()
        .assert_failed()
        .assert_reports("wording.toml", "8 items at most", "footer_menu")
        .assert_reports("wording.toml", "broken link", "`/about`?")
        .assert_reports("wording.toml", "cannot be linked to", "start it with /")
        .assert_reports("wording.toml", "unknown page", "`contact`?");
}

#[test]
fn a_draft_has_no_page_no_mention_and_no_picture() {
    let content = Content::fixture();
    let draft = "draft = true\ntitle = 'Secret'\n";
    let article = "excerpt = 'x'\ndate = 2025-01-01\ncategory = 'advice'\nimage = 'secret.svg'";
    content
        .write("images/secret.svg", VAN)
        .write(
            "blog/secret.md",
            format!("+++\n{draft}{article}\n+++\n![a](secret.svg) [b](/secret)"),
        )
        .write("pages/secret.md", format!("+++\n{draft}description = 'x'\n+++\nText"))
        .write("locations/secret.toml", "draft = true\nname = 'Secret'\ndescription = 'x'");
    prepend(&content, KEYS, "draft = true");
    let outcome = content.check();
    outcome.assert_passed().assert_reports(
        "services/boat-locks.toml:7: warning",
        "a draft",
        "list",
    );
    assert_has(&outcome.stdout, "1 warning");

    let out = Content::empty();
    crate::support::run(&["export", "--data", content.dir(), "--out", out.dir()]).assert_passed();
    for file in out.files().into_iter().filter(|file| !file.starts_with("assets/")) {
        let bytes = std::fs::read(out.path(&file)).unwrap();
        let all = format!("{file} {}", String::from_utf8_lossy(&bytes)).to_lowercase();
        ["secret", "spare-keys"].iter().for_each(|draft| assert_lacks(&all, draft));
    }
}

#[test]
fn a_draft_is_checked_and_a_link_to_it_says_why_it_is_broken() {
    let content = Content::fixture();
    prepend(&content, CITY, "draft = true\nsearch_title = '{{fone}}'");
    content
        .edit("blog/salt.md", "/services/boat-locks", "/locations/whitby/cliff")
        .check()
        .assert_failed()
        .assert_reports("locations/whitby.toml:2: error", "`fone`", "phone")
        .assert_reports("blog/salt.md:12: error", "which is a draft", CITY);
}

#[test]
fn a_city_has_its_own_names_number_and_response_time() {
    let content = Content::fixture();
    let branch = "\n[[branch]]\nid = 'quay'\nname = 'Quay'\nphone = '01632 960111'\n\
                  street = '1 Quay'\ntown = 'Whitby'\npostcode = 'YO21 1AA'\n";
    let own = "branch = 'quay'\nresponse_minutes = 45\nneighbourhoods = ['Ruswarp']\nother_names = ['Streanshalh']";
    prepend(&content, CITY, own);
    content.append("site.toml", branch).edit(CITY, "\"YO\"", "'yo21 - 22'").edit(
        CITY,
        "guest",
        "{{phone}} in {{response_time}}",
    );
    let server = content.serve();
    let suburb = server.page("/locations/whitby/cliff");
    assert_has(&suburb, "<a href=\"tel:+441632960111\">01632 960111</a> in 45 minutes");
    assert_has(&html::words(&server.page("/about")), "0113 496 0001; 0113 496 0002");
    for typed in ["ruswarp", "streanshalh", "YO22"] {
        assert_has(&server.page(&format!("/locations?q={typed}")), "Both sides of the Esk.");
    }
    let outcome = content.edit(CITY, "'quay'", "'quays'").check();
    outcome.assert_failed().assert_reports(CITY, "unknown branch", "`quay`?");
}

#[test]
fn a_page_of_photos_needs_no_text() {
    let content = Content::fixture();
    let photo = "[[photo]]\nimage = 'van.svg'\ncaption = 'The {{name}} van'\n";
    content
        .write("images/van.svg", VAN)
        .write("pages/jobs.md", format!("+++\ntitle = 'Jobs'\ndescription = 'Ours'\n{photo}+++"));
    let page = content.serve().page("/jobs");
    ["/images/van-", "The Harbour Locks van"]
        .iter()
        .for_each(|part| assert_has(&html::body(&page), part));
    let outcome = content.edit("pages/jobs.md", photo, "").check();
    outcome.assert_failed().assert_reports("pages/jobs.md", "no text", "write some");
}

#[test]
fn a_review_needs_only_a_name_a_rating_and_a_date() {
    let content = Content::fixture();
    content.write("reviews.csv", "name,rating,date\nZed,5,2025-01-20\nZed,4,2025-01-20\n");
    assert_eq!(content.check().assert_passed().stderr, "");
    assert_has(&html::words(&content.serve().page("/reviews")), "Zed");

    content.edit("site.toml", "\"sample\"", "\"live\"");
    assert_lacks(&content.check().stderr, "reviews.csv:2: error");
    let outcome = content.append("reviews.csv", "Zed,4,2025-01-20\n").check();
    outcome.assert_reports("reviews.csv:4: error", "twice", "remove");
    assert_lacks(&outcome.stderr, "reviews.csv:3");
}

#[test]
fn a_misnamed_column_of_reviews_is_not_dropped_in_silence() {
    let outcome = Content::fixture().edit("reviews.csv", "text", "comment").check();
    outcome.assert_passed().assert_reports("reviews.csv:1: warning", "`comment`", "`text`");
}
