use crate::support::{Connection, Server, assert_has, assert_lacks, binary};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// Where the test bundle throws, as a stack trace names it.
fn throwing_line() -> String {
    let source = include_str!("../fixtures/troubled-entry.tsx");
    let line = source.lines().position(|line| line.contains("Failed on purpose")).unwrap() + 1;
    format!("tests/fixtures/troubled-entry.tsx:{line}:")
}

#[test]
fn a_render_error_is_logged_with_its_path_and_source_line() {
    let server = Server::troubled(&[]);
    server.get("/throws");
    let line = server.logged("a render failed");
    for part in ["ERROR", "\"/throws\"", "Failed on purpose", &throwing_line()] {
        assert_has(&line, part);
    }
}

#[test]
fn json_logs_are_one_object_a_line_with_plain_fields() {
    let server = Server::troubled(&["--log-format", "json"]);
    server.get("/nowhere");
    server.get("/throws");
    server.logged("a render failed");
    let events: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [.., missing, failed] = &events[..] else { panic!("{events:?}") };
    assert_eq!([&missing["message"], &missing["path"]], ["not found", "/nowhere"]);
    assert_eq!([&failed["level"], &failed["path"]], ["ERROR", "/throws"]);
    assert_has(failed["error"].as_str().unwrap(), &throwing_line());
}

#[test]
fn search_text_is_never_logged_even_when_an_error_quotes_it() {
    for format in ["text", "json"] {
        let server = Server::troubled(&["--log-format", format, "--log-level", "debug"]);
        for path in ["/blog", "/nowhere", "/BLOG", "/throws"] {
            for search in ["private", "+private+", "a%0A++++at+private"] {
                server.get(&format!("{path}?q={search}"));
            }
        }
        assert_eq!(server.log().matches("Failed on purpose").count(), 3);
        assert_lacks(&server.log(), "private");
    }
}

#[test]
fn a_short_search_does_not_garble_the_logged_source_line() {
    let server = Server::troubled(&[]);
    server.get("/throws?q=t");
    assert_has(&server.logged("a render failed"), &throwing_line());
}

#[test]
fn an_unknown_path_is_logged_escaped() {
    let server = Server::start();
    server.get("/a%0Ab\u{9b}c\u{202e}d");
    let line = server.logged("not found");
    assert_has(&line, "/a%0Ab");
    assert!(line.is_ascii(), "{line:?}");
}

#[test]
fn the_log_level_leaves_out_lesser_events() {
    let server = Server::troubled(&["--log-level", "error"]);
    server.get("/nowhere");
    server.get("/throws");
    assert_eq!(server.logged("a render failed"), server.log());
}

#[test]
fn the_server_carries_on_when_nobody_reads_its_log() {
    let (_, closed) = std::io::pipe().unwrap();
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0", "--workers", "1"]);
    let mut process = command.stdout(Stdio::piped()).stderr(closed).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
    let status = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let address = line.unwrap().unwrap().replace("Serving on http://", "");
        Connection::open(address.parse().unwrap()).request("GET", "/nowhere", &[]).status
    }));
    process.kill().unwrap();
    process.wait().unwrap();
    assert_eq!(status.unwrap(), 404);
}
