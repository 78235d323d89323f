use crate::support::{
    Content, Response, SAMPLE_PHONE, Server, assert_has, assert_lacks, html, run, troubled_bundle,
};
use std::sync::mpsc;
use std::thread;

/// Short enough to wait for, and far longer than an honest render on a loaded machine.
const SHORT_LIMIT: [&str; 2] = ["--render-timeout-ms", "2000"];

#[track_caller]
fn assert_error_page(response: &Response, status: u16) {
    assert_eq!((response.status, response.header("cache-control")), (status, Some("no-store")));
    assert_eq!(response.header("etag"), None);
    assert_has(&html::words(&response.text()), SAMPLE_PHONE);
    assert_lacks(&response.text(), "on purpose");
}

#[test]
fn a_render_that_throws_is_500_every_time_and_the_site_carries_on() {
    let server = Server::troubled(&[]);
    for _ in 0..2 {
        assert_error_page(&server.get("/throws"), 500);
        html::assert_intact(&server.page("/blog?q=key"));
    }
}

#[test]
fn a_render_that_loops_is_ended_by_the_watchdog() {
    let server = Server::troubled(&SHORT_LIMIT);
    assert_error_page(&server.get("/loops"), 500);
    server.logged("ran past the 2000 ms limit");
    html::assert_intact(&server.page("/"));
}

#[test]
fn a_render_that_balloons_is_ended_and_its_isolate_replaced_many_times_over() {
    let server = Server::troubled(&[]);
    for _ in 0..5 {
        assert_error_page(&server.get("/balloons"), 500);
        html::assert_intact(&server.page("/blog?q=key"));
    }
    assert_eq!(server.log().matches("reached the heap limit").count(), 5);
    assert_eq!(server.log().matches("replacing an isolate").count(), 5);
}

#[test]
fn a_failure_after_the_first_bytes_aborts_the_response_and_caches_nothing() {
    let server = Server::troubled(&SHORT_LIMIT);
    for path in ["/throws-late", "/throws-late", "/loops-late", "/stalls"] {
        let mut connection = server.connect();
        connection.send("GET", path, &[]);
        // The abort may overtake the head. Only an abort closes a keep-alive connection.
        let received = connection.read_until_closed();
        assert_lacks(&received, "</html>");
        assert_lacks(&received, "server-timing: hit");
        html::assert_intact(&server.page("/blog?q=key"));
    }
}

#[test]
fn a_full_queue_answers_503_while_cached_pages_are_still_served() {
    let server = Server::troubled(&["--queue", "1"]);
    server.page("/");
    let holding_the_worker = server.begin("/stalls", &[]);
    let (sender, answers) = mpsc::channel();
    thread::scope(|scope| {
        // One takes the place in the queue, so only the other can be answered.
        for _ in 0..2 {
            scope.spawn(|| sender.send(server.get("/about")).unwrap());
        }
        let refused = answers.recv_timeout(crate::support::DEADLINE).unwrap();
        assert_error_page(&refused, 503);
        assert_eq!(refused.header("retry-after"), Some("2"));
        assert_eq!(server.get("/").source(), "hit");
        assert_eq!(server.get("/healthz").status, 503);
        drop(holding_the_worker);
    });
    assert_eq!(answers.recv().unwrap().status, 200);
}

#[test]
fn healthz_tells_whether_the_site_can_render() {
    let healthy = Server::start().get("/healthz");
    assert_eq!((healthy.status, healthy.header("cache-control")), (200, Some("no-store")));
    let content = Content::fixture();
    content.edit("site.toml", "\"Harbour Locks\"", "\"Doomed\"");
    assert_eq!(Server::troubled(&["--data", content.dir()]).get("/healthz").status, 503);
}

#[test]
fn a_bundle_that_cannot_load_stops_the_command_with_its_error() {
    let bundle = Content::copy_of(troubled_bundle());
    let name = html::only(&bundle.read("bundle.json"), r#""server":"(.*?)""#);
    bundle.append(&name, "\nthrow new Error('Cannot load');");
    let outcome = run(&["check", "--bundle", bundle.dir()]);
    assert_has(&outcome.assert_failed().stderr, "the app bundle failed: Error: Cannot load");
}
