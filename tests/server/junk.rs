use crate::support::{
    Connection, Content, SAMPLE_PHONE, Server, assert_has, eventually, html, troubled_bundle,
};
use serde_json::Value;
use std::sync::Mutex;

const FLOOD: usize = 400;
/// Several floods at once would pass the usual limit of 1,024 open files.
static ONE_FLOOD: Mutex<()> = Mutex::new(());

/// Each connection has sent a request, and has not read its answer.
fn flood(server: &Server, start: &str) -> Vec<Connection> {
    let ask = |number| {
        let mut connection = server.connect();
        connection.send("GET", &format!("{start}{number}"), &[]);
        connection
    };
    (0..FLOOD).map(ask).collect()
}

/// The worker is held while the flood arrives, so all of it is waiting when the visitor comes.
#[test]
fn a_flood_on_an_empty_cache_leaves_room_for_pages_and_health() {
    let _alone = ONE_FLOOD.lock();
    for start in ["/junk-", "/?junk=", "/blog?q=", "/healthz?"] {
        let server = Server::troubled(&["--queue", "8"]);
        let holding_the_worker = server.begin("/stalls", &[]);
        let _flood = flood(&server, start);
        // This takes its turn behind the flood, and needs no render.
        server.page("/robots.txt?last");
        let visitors = ["/", "/about", "/healthz", "/contact?service=x"].map(|target| {
            let mut connection = server.connect();
            connection.send("GET", target, &[]);
            (target, connection)
        });
        server.page("/robots.txt?last");
        drop(holding_the_worker);
        for (target, mut connection) in visitors {
            assert_eq!(connection.read_head().status, 200, "{target} beside {start}");
        }
    }
}

#[test]
fn a_flood_evicts_nothing_and_shares_one_render() {
    let _alone = ONE_FLOOD.lock();
    let server = Server::start();
    server.page("/about");
    for (start, status) in [("/junk-", 404), ("/?junk=", 200)] {
        let answers: Vec<_> = flood(&server, start).iter_mut().map(Connection::read_head).collect();
        assert!(answers.iter().all(|answer| answer.status == status), "{start}");
        // A request may miss the cache just as the first render ends.
        assert!(answers.iter().filter(|answer| answer.source() == "render").count() < 10);
        assert_eq!(server.get("/about").source(), "hit");
    }
}

#[test]
fn a_search_with_no_place_gets_a_503_with_the_number_without_waiting_for_a_worker() {
    let _alone = ONE_FLOOD.lock();
    let server = Server::troubled(&["--queue", "8"]);
    let _holding_the_worker = server.begin("/stalls", &[]);
    let _flood = flood(&server, "/blog?q=");
    let refused = server.get("/blog?q=key");
    assert_eq!((refused.status, refused.header("retry-after")), (503, Some("2")));
    assert_has(&html::words(&refused.text()), SAMPLE_PHONE);
}

#[test]
fn searches_cannot_take_every_isolate() {
    let _alone = ONE_FLOOD.lock();
    let flags = ["--listen", "127.0.0.1:0", "--workers", "2", "--bundle", troubled_bundle()];
    let server = Server::spawn(crate::support::binary().args(flags));
    let _endless = (server.begin("/stalls?q=a", &[]), flood(&server, "/stalls?q="));
    server.page("/robots.txt?last");
    html::assert_intact(&server.page("/about"));
    assert_eq!(server.page("/healthz"), "ok\n");
}

/// How many lines of a kind the JSON log has, and how many more it says that it left out.
fn tally(server: &Server, kind: &str) -> (u64, u64) {
    let log = server.log();
    let events: Vec<Value> = log.lines().flat_map(serde_json::from_str).collect();
    let written = events.iter().filter(|event| event["message"] == kind).count();
    let counts = events.iter().filter(|event| event["kind"] == kind);
    (written as u64, counts.map(|event| event["count"].as_u64().unwrap()).sum())
}

#[test]
fn the_log_is_bounded_and_counts_what_it_leaves_out_of_each_kind() {
    let mut server = Server::troubled(&["--log-format", "json"]);
    let mut connection = server.connect();
    for number in 0..FLOOD {
        connection.request("GET", &format!("/{number}{}", "x".repeat(4000)), &[]);
        connection.request("GET", "/throws", &[]);
    }
    server.signal("TERM");
    assert_eq!(server.exit_code(), Some(0));
    for kind in ["not found", "a render failed"] {
        let (written, left_out) = tally(&server, kind);
        assert!(written >= 30 && left_out > 0, "{kind}: {written} and {left_out}");
        assert_eq!(written + left_out, FLOOD as u64, "{kind}");
    }
    assert!(server.logged("not found").len() < 400);
}

#[test]
fn the_count_is_logged_when_a_flood_is_over_and_lines_then_resume() {
    let _alone = ONE_FLOOD.lock();
    let server = Server::start();
    flood(&server, "/junk-").iter_mut().for_each(|connection| drop(connection.read_head()));
    assert_has(&server.logged("lines were left out"), "not found");
    server.get("/an-old-address");
    server.logged("/an-old-address");
}

#[test]
fn healthz_stays_200_and_says_stale_while_an_edit_is_rejected() {
    let content = Content::fixture();
    let server = Server::with(&["--data", content.dir(), "--watch"]);
    assert_eq!(server.page("/healthz"), "ok\n");
    content.edit("site.toml", "day = 61", "day = = 61");
    eventually("health says stale", || server.page("/healthz") == "ok\nstale\n");
    content.edit("site.toml", "day = = 61", "day = 62");
    eventually("health says ok alone", || server.page("/healthz") == "ok\n");
}
