use crate::support::{Content, Server, assert_has, assert_lacks};

fn finishes_requests_in_flight_on(signal: &str) {
    let mut server = Server::troubled(&[]);
    // One is still being rendered. The other cannot finish until this test reads it.
    let in_flight = [server.begin("/huge", &[]), server.begin("/slow", &[])];
    server.signal(signal);
    server.logged("finishing requests in flight");
    for (mut connection, mut response) in in_flight {
        connection.read_rest(&mut response);
        assert!(response.is_complete && response.text().ends_with("</html>"));
    }
    assert_eq!(server.exit_code(), Some(0));
}

#[test]
fn sigterm_finishes_requests_in_flight_and_exits_0() {
    finishes_requests_in_flight_on("TERM");
}

#[test]
fn ctrl_c_finishes_requests_in_flight_and_exits_0() {
    finishes_requests_in_flight_on("INT");
}

#[test]
fn idle_connections_do_not_hold_up_a_stop() {
    let mut server = Server::start();
    let (_unused, mut used) = (server.connect(), server.connect());
    used.request("GET", "/", &[]);
    server.signal("TERM");
    assert_eq!(server.exit_code(), Some(0));
    assert_lacks(&server.log(), "still open");
}

#[test]
fn a_request_that_never_ends_cannot_keep_the_server_alive() {
    let mut server = Server::troubled(&[]);
    let _endless = server.begin("/stalls", &[]);
    server.signal("TERM");
    assert_eq!(server.exit_code(), Some(0));
    assert_has(&server.log(), "still open");
}

#[test]
fn a_watching_server_stops_cleanly() {
    let content = Content::fixture();
    let mut server = Server::with(&["--data", content.dir(), "--watch"]);
    content.edit("site.toml", "day = 61", "day = 62");
    server.signal("TERM");
    assert_eq!(server.exit_code(), Some(0));
}
