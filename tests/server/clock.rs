use crate::support::{Content, Outcome, Server, assert_has, assert_lacks, eventually, html, run};

const EVE: &str = "2027-06-30 12:00";

fn article(date: &str, body: &str) -> String {
    let front =
        format!("title = 'On {date}'\nexcerpt = 'Soon'\ndate = {date}\ncategory = 'advice'");
    format!("+++\n{front}\ntags = ['Later']\n+++\n{body}")
}

fn with_held_article() -> Content {
    let content = Content::fixture();
    content
        .write("images/van.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'/>");
    content.write("blog/july.md", article("2027-07-01", "![Our van](van.svg)"));
    content
}

fn run_at(now: &str, content: &Content, args: &[&str]) -> Outcome {
    run(&[args, &["--data", content.dir(), "--now", now]].concat())
}

fn serve_at(now: &str, content: &Content) -> Server {
    Server::with(&["--data", content.dir(), "--now", now, "--log-level", "debug"])
}

#[test]
fn at_uk_midnight_a_running_server_moves_on_without_reading_the_disk() {
    let content = with_held_article();
    content.edit("site.toml", "2999-12-31", "2027-06-30");
    let before = serve_at(EVE, &content);
    assert_eq!(before.get("/blog/july").status, 404);
    assert_lacks(&before.page("/blog"), "july");
    assert_has(&before.page("/"), "Coastal Lock Circle");

    let server = serve_at("2027-06-30 23:59:57", &content);
    let started_later = serve_at("2027-07-01 05:59", &content).version();
    content.write("site.toml", "broken").remove("blog");
    server.logged("a new stretch has begun");
    assert_has(&server.page("/blog/july"), "Our van");
    assert_has(&server.page("/blog/tag/later"), "/blog/july");
    assert_lacks(&server.page("/"), "Coastal Lock Circle");
    assert_eq!(server.version(), started_later);
    let now = &html::page_data(&server.page("/"))["site"]["now"];
    assert_eq!(now, &serde_json::json!({ "date": "2027-07-01", "minute": 0 }));
}

#[test]
fn replicas_agree_within_a_stretch_and_not_across_a_change_of_rate() {
    let content = Content::fixture();
    let etag = |time: &str| {
        let server = serve_at(&format!("2027-06-30 {time}"), &content);
        server.get("/").header("etag").unwrap().to_owned()
    };
    let morning = etag("06:00");
    assert_eq!(morning, etag("21:20"));
    assert_ne!(morning, etag("21:30"));
}

#[test]
fn an_edit_under_watch_outlasts_the_next_stretch() {
    let content = with_held_article();
    let server =
        Server::with(&["--data", content.dir(), "--watch", "--now", "2027-06-30 23:59:56"]);
    content.edit("site.toml", "496 0001", "496 0777");
    eventually("the edit is applied", || server.page("/").contains("496 0777"));
    eventually("the article appears", || server.get("/blog/july").status == 200);
    assert_has(&server.page("/blog/july"), "496 0777");
}

#[test]
fn check_names_a_held_article_and_an_export_has_nothing_of_it() {
    let (content, out) = (with_held_article(), Content::empty());
    let checked = run_at(EVE, &content, &["check"]);
    assert_has(&checked.assert_passed().stdout, "blog/july.md is waiting until 2027-07-01.");
    assert_eq!(checked.stderr, "");

    let is_its = |name: &String| ["july", "/van-", "later"].iter().any(|part| name.contains(part));
    run_at(EVE, &content, &["export", "--out", out.dir()]).assert_passed();
    assert!(!out.files().iter().any(is_its));
    let home = out.read("index.html");
    run_at("2027-06-30 23:00", &content, &["export", "--out", out.dir()]).assert_passed();
    assert!(home == out.read("index.html"), "an export depends on the time of day");
    run_at("2027-07-01 00:00", &content, &["export", "--out", out.dir()]).assert_passed();
    assert!(out.path("blog/july.html").exists());
    assert!(out.files().iter().any(|name| name.starts_with("images/van-")));
}

#[test]
fn a_way_to_a_held_article_fails_check_and_stops_nothing() {
    let (content, out) = (with_held_article(), Content::empty());
    content.write("blog/august.md", article("2027-08-01", "[July](/blog/july)"));
    run_at(EVE, &content, &["check"]).assert_passed();

    content.append("blog/july.md", "\n\n[August](/blog/august)");
    content.append("pages/about.md", "\n[Later](/blog/tag/later)");
    content.append("redirects.csv", "/news,/blog/july\n");
    let cause = "not a page until 2027-07-01, the date of blog/july.md";
    run_at(EVE, &content, &["check"])
        .assert_failed()
        .assert_reports("blog/july.md:", "not a page until 2027-08-01", "earlier date")
        .assert_reports("pages/about.md:", cause, "earlier date")
        .assert_reports("redirects.csv:5:", cause, "earlier date");
    run_at(EVE, &content, &["export", "--out", out.dir()]).assert_passed();
    assert_eq!(serve_at(EVE, &content).get("/about").status, 200);
}

#[test]
fn a_time_that_is_not_one_is_refused() {
    for (typed, cause) in [
        ("tomorrow", "such as \"2027-12-25 10:00\""),
        ("2027-02-30 10:00", "such as"),
        ("2027-03-28 01:30", "the clocks go forward"),
    ] {
        let outcome = run(&["check", "--now", typed]);
        assert_eq!(outcome.code, 2);
        assert_has(&outcome.stderr, cause);
    }
}
