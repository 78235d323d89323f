//! "I can't take calls" and "Running late", from the editor to a public server.

use crate::editor::{Editor, starter};
use crate::support::{Content, Server, assert_has, assert_lacks, eventually, html};
use serde_json::{Value, json};

const MINUTE: i64 = 60_000;
const NOON: [&str; 2] = ["--now", "2027-06-01 12:00"];

fn now(editor: &Editor) -> i64 {
    editor.get("right-now")["now"].as_i64().unwrap()
}

fn ask(editor: &Editor, asked_at: i64, change: &Value) -> u16 {
    editor.call("POST", "right-now/change", json!({ "askedAt": asked_at, "change": change })).0
}

/// Asks for a change, and waits as the editor's screen does until the server says that it has it.
fn change(editor: &Editor, server: &Server, change: Value) {
    assert_eq!(ask(editor, now(editor), &change), 200);
    let wanted = editor.get("right-now")["state"].clone();
    eventually("the server has it", || shown(server) == wanted);
}

fn shown(server: &Server) -> Value {
    serde_json::from_str(&server.page("/_data/right-now")).unwrap()
}

fn serve(content: &Content, flags: &[&str]) -> Server {
    Server::with(&[&["--data", content.dir()], flags].concat())
}

#[test]
fn every_arrival_time_the_rate_and_the_coverage_answer_follow() {
    let content = Content::sample();
    content.write(
        "pages/speed.md",
        "+++\ntitle = 'There in {{response_time}}'\ndescription = 'Fast'\n+++\n\
         ## Within {{response_time}}\n\n[Above](#within-30-minutes). A door lasts 30 minutes.",
    );
    let (editor, server) = (Editor::with(&content, &NOON), serve(&content, &NOON));
    let (usual, until) = (server.version(), now(&editor) + 60 * MINUTE);

    change(&editor, &server, json!({ "late": { "minutes": 45, "until": until } }));
    let speed = server.page("/speed");
    assert_has(&speed, "<title>There in 75 minutes");
    assert_has(&html::json_ld(&speed).to_string(), "There in 75 minutes");
    assert_has(&speed, "id=\"within-30-minutes\">Within 75 minutes");
    assert_has(&speed, "A door lasts 30 minutes");
    assert_has(&server.page("/services/24-hour-locksmith"), "arrival time of 75-90 minutes");
    assert_has(&server.page("/locations?q=Leeds"), "We aim to arrive in 75 minutes.");
    assert_lacks(&server.page("/"), "30 minutes");

    change(&editor, &server, json!("onTime"));
    change(&editor, &server, json!({ "closeUntil": until }));
    let (home, answer) = (server.page("/"), server.page("/locations?q=Leeds"));
    assert_has(&home, "Closed now. Opens today at 1PM.");
    assert_has(&home, "within 30 minutes once we reopen");
    assert_has(&html::json_ld(&home).to_string(), "\"opens\":\"13:00\"");
    assert_lacks(&html::body(&home), "Applies now");
    assert_has(&html::body(&server.page("/contact")), "Usually open 24/7");
    assert_lacks(&html::body(&answer), "We aim to arrive");
    assert_lacks(&html::body(&answer), "The rate now");

    change(&editor, &server, json!("reopen"));
    assert_eq!(server.version(), usual);
}

#[test]
fn no_mistake_holds_it_up_and_it_publishes_nothing_else() {
    let (content, state) = (starter(), Content::empty());
    content.edit("site.toml", "base_url = ", "base_url = \"http://127.0.0.1:9\" # ");
    let flags = [NOON[0], NOON[1], "--watch", "--state-dir", state.dir()];
    let (editor, server) = (Editor::with(&content, &NOON), serve(&content, &flags));
    editor.edit("site.toml", |it| {
        it["prices"]["day"] = "seventy".into();
        it["firm"]["name"] = "Unpublished Locks".into();
    });
    content.append("site.toml", "\n[[[broken");
    eventually("the server is stale", || server.page("/healthz").contains("stale"));

    change(&editor, &server, json!({ "closeUntil": now(&editor) + 180 * MINUTE }));
    assert_eq!(editor.get("right-now")["checkUrl"], "http://127.0.0.1:9/_data/right-now");
    assert_has(&server.page("/"), "Closed now. Opens today at 3PM.");
    assert_lacks(&server.page("/"), "Unpublished");
    assert_has(&server.page("/healthz"), "stale");

    drop(server);
    assert_has(&serve(&content, &flags).page("/"), "Closed now. Opens today at 3PM.");
    drop(editor);
    std::fs::remove_dir_all(content.dir()).unwrap();
    assert_has(&serve(&content, &flags).page("/"), "Closed now. Opens today at 3PM.");
}

#[test]
fn it_ends_by_itself_at_the_instant_and_not_at_the_repeated_hour() {
    let content = Content::sample();
    let editor = Editor::with(&content, &["--now", "2027-10-31 01:30"]);
    assert_eq!(
        ask(&editor, now(&editor), &json!({ "closeUntil": now(&editor) + 60 * MINUTE })),
        200
    );
    assert_has(
        &html::body(&serve(&content, &["--now", "2027-10-31 01:45"]).page("/")),
        "Closed now",
    );
    assert_lacks(
        &html::body(&serve(&content, &["--now", "2027-10-31 02:00"]).page("/")),
        "Closed now",
    );

    let until = "2027-10-31T12:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond();
    assert_eq!(ask(&editor, now(&editor), &json!({ "closeUntil": until })), 200);
    let server = serve(&content, &["--now", "2027-10-31 11:59:55"]);
    eventually("it has ended", || !server.page("/").contains("once we reopen"));
    assert_has(&html::body(&server.page("/")), "Applies now");
}

#[test]
fn a_request_that_is_repeated_held_up_or_senseless_changes_nothing() {
    let content = starter();
    let editor = Editor::of(&content);
    let (first, state) = (now(&editor), || editor.get("right-now")["state"].clone());
    let close = json!({ "closeUntil": first + 60 * MINUTE });
    assert_eq!([ask(&editor, first, &close), ask(&editor, first, &close)], [200, 200]);
    assert_eq!(state()["closedUntil"], first + 60 * MINUTE);
    assert_eq!(editor.get("right-now")["checkUrl"], Value::Null, "an example is never contacted");
    let out = Content::empty();
    assert_has(&content.export_to(&out).assert_passed().stderr, "need the server");
    assert_lacks(&out.read("index.html"), "once we reopen");

    assert_eq!(ask(&editor, now(&editor), &json!("reopen")), 200);
    assert_eq!(ask(&editor, first, &close), 422);
    for (asked_at, change) in [
        (first - 120 * MINUTE, close),
        (i64::MIN, json!("reopen")),
        (now(&editor), json!({ "closeUntil": first - 1 })),
        (now(&editor), json!({ "closeUntil": i64::MAX })),
        (now(&editor), json!({ "late": { "minutes": 0, "until": first + MINUTE } })),
    ] {
        assert_eq!(ask(&editor, asked_at, &change), 422, "{change}");
    }
    assert_eq!(state(), json!({ "closedUntil": null, "late": null }));
}

#[test]
fn another_user_can_read_the_file_and_a_damaged_one_stops_nothing() {
    use std::os::unix::fs::PermissionsExt;
    const FILE: &str = ".locksmith/now/right-now.json";
    let content = starter();
    content.write(FILE, "{ broken");
    let (editor, server) = (Editor::of(&content), content.serve());
    change(&editor, &server, json!({ "closeUntil": now(&editor) + 60 * MINUTE }));
    assert_eq!(content.path(FILE).metadata().unwrap().permissions().mode() & 0o777, 0o644);
}
