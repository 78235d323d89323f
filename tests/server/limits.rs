use crate::support::{SAMPLE_PHONE, Server, assert_has, eventually};

/// Also the time that an honest request has to arrive, so it leaves room for a loaded machine.
const IMPATIENT: [&str; 2] = ["--client-timeout-ms", "1500"];

#[test]
fn an_address_may_be_4096_bytes() {
    let server = Server::start();
    let of_length = |length: usize| server.get(&format!("/?a={}", "x".repeat(length - 4)));
    assert_eq!((of_length(4096).status, of_length(4097).status), (200, 414));
    assert_has(&of_length(4097).text(), SAMPLE_PHONE);
}

#[test]
fn a_search_may_be_200_characters_however_many_bytes_they_take() {
    let server = Server::start();
    let of_length = |length| server.get(&format!("/blog?q={}", "%F0%9F%94%91".repeat(length)));
    assert_eq!((of_length(200).status, of_length(201).status), (200, 414));
    assert_has(&of_length(201).text(), "That search is too long.");
}

#[test]
fn headers_may_total_16_kb() {
    let server = Server::start();
    let status =
        |size| server.request("GET", "/", &[&format!("Cookie: {}", "x".repeat(size))]).status;
    assert_eq!((status(16_000), status(17_000)), (200, 431));
}

#[test]
fn a_request_that_cannot_be_parsed_gets_a_page_with_the_phone_number() {
    let server = Server::start();
    let (huge_address, many_headers) = ("/a".repeat(33_000), "A: b\r\n".repeat(200));
    for (request, status, cause) in [
        ("GET /a b HTTP/1.1\r\n".into(), 400, "could not be understood"),
        (format!("GET {huge_address} HTTP/1.1\r\n"), 414, "address is too long"),
        (format!("GET / HTTP/1.1\r\n{many_headers}"), 431, "too many headers"),
    ] {
        // Sent on the heels of a sound request, whose answer must not be disturbed.
        let mut connection = server.connect();
        connection.write(&format!("HEAD / HTTP/1.1\r\n\r\n{request}\r\n")).unwrap();
        assert_eq!(connection.read_head().status, 200);
        let mut refusal = connection.read_head();
        connection.read_rest(&mut refusal);
        assert_eq!(refusal.status, status);
        assert_has(&refusal.text(), cause);
        assert_has(&refusal.text(), SAMPLE_PHONE);
        assert_eq!(connection.read_until_closed(), "");
    }
}

#[test]
fn a_client_that_is_silent_unfinished_or_idle_is_dropped() {
    let server = Server::with(&IMPATIENT);
    let mut idle = server.connect();
    assert_eq!(idle.request("GET", "/", &[]).status, 200);
    let (silent, mut unfinished) = (server.connect(), server.connect());
    let _ = unfinished.write("GET / HTTP/1.1\r\nHost: local");
    for mut connection in [idle, silent, unfinished] {
        assert_eq!(connection.read_until_closed(), "");
    }
}

#[test]
fn a_client_that_trickles_its_request_is_dropped() {
    let server = Server::with(&IMPATIENT);
    let mut connection = server.connect();
    let _ = connection.write("GET / HTTP/1.1\r\nCookie: ");
    eventually("the server hangs up", || connection.write("x").is_err());
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_stops_reading_is_dropped() {
    let server = Server::troubled(&IMPATIENT);
    let (mut connection, _) = server.begin("/huge", &[]);
    // Reading would count as progress, so a refused write is the sign.
    eventually("the server hangs up", || connection.write("\r\n").is_err());
}

#[test]
fn running_out_of_file_descriptors_does_not_end_the_server() {
    let server = Server::with_open_file_limit(64);
    let mut early = server.connect();
    early.request("GET", "/", &[]);
    let crowd: Vec<_> = (0..80).map(|_| server.connect()).collect();
    server.logged("cannot accept a connection");
    assert_eq!(early.request("GET", "/about", &[]).status, 200);
    drop(crowd);
    server.page("/contact");
}
