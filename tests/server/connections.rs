use crate::support::{Response, Server, assert_has, eventually};

/// Also the time that an honest request has to arrive, so it leaves room for a loaded machine.
const SHORT_TIMEOUT: [&str; 2] = ["--client-timeout-ms", "1500"];

#[test]
fn a_client_that_is_silent_unfinished_or_idle_is_dropped() {
    let server = Server::with(&SHORT_TIMEOUT);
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
    let server = Server::with(&SHORT_TIMEOUT);
    let mut connection = server.connect();
    let _ = connection.write("GET / HTTP/1.1\r\nCookie: ");
    eventually("the server hangs up", || connection.write("x").is_err());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_client_that_stops_reading_is_dropped() {
    let server = Server::troubled(&SHORT_TIMEOUT);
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

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn idle_connections_make_way_for_visitors_oldest_first() {
    for opening in
        ["", "GET / HTTP/1.1\r\nHost: local", "GET /robots.txt HTTP/1.1\r\nHost: a\r\n\r\n"]
    {
        let server = Server::with_open_file_limit(128);
        let idle = |_| {
            let mut connection = server.connect();
            connection.write(opening).unwrap();
            if opening.ends_with('\n') {
                connection.read_head();
            }
            connection
        };
        let mut crowd: Vec<_> = (0..200).map(idle).collect();
        server.page("/contact");
        server.page("/healthz");
        crowd[0].read_until_closed();
        assert!(crowd[199].is_open());
    }
}

#[test]
fn a_body_that_never_comes_is_not_waited_for() {
    let server = Server::start();
    for (method, framing, status) in [
        ("POST", "Content-Length: 1000000", "405"),
        ("GET", "Content-Length: 1000000", "200"),
        ("GET", "Transfer-Encoding: chunked", "200"),
    ] {
        let mut connection = server.connect();
        connection.send(method, "/robots.txt", &[framing]);
        assert_has(&connection.read_until_closed(), &format!("HTTP/1.1 {status}"));
    }
}

#[test]
fn head_has_gets_status_and_headers_and_a_true_length_or_none() {
    let lasting = |response: &Response| {
        let passing = ["date", "server-timing", "content-length", "transfer-encoding"];
        let mut headers = response.headers.clone();
        headers.retain(|(name, _)| !passing.contains(&name.as_str()));
        headers.sort();
        (response.status, headers)
    };
    let server = Server::start();
    let too_long = "/a".repeat(5000);
    // One connection, so that a body sent after a HEAD would spoil the next response.
    let mut connection = server.connect();
    for target in
        ["/about", "/about", "/blog?q=key", "/nowhere", "/ABOUT", "/sitemap.xml", &too_long]
    {
        let [head, get] = ["HEAD", "GET"].map(|method| connection.request(method, target, &[]));
        assert_eq!(lasting(&head), lasting(&get), "{target}");
        let length = get.bytes().len().to_string();
        assert_eq!(head.header("content-length").unwrap_or(&length), length, "{target}");
    }
}

#[test]
fn a_request_that_cannot_be_parsed_is_refused_and_ends_its_connection() {
    let server = Server::start();
    let (huge_address, many_headers) = ("/a".repeat(33_000), "A: b\r\n".repeat(200));
    for (request, status) in [
        ("GET /a b HTTP/1.1\r\n".into(), 400),
        ("GET /blog?q=<b> HTTP/1.1\r\n".into(), 400),
        (format!("GET {huge_address} HTTP/1.1\r\n"), 414),
        (format!("GET / HTTP/1.1\r\n{many_headers}"), 431),
    ] {
        let mut connection = server.connect();
        connection.write(&format!("{request}Host: localhost\r\n\r\n")).unwrap();
        assert_eq!(connection.read_head().status, status);
        assert_eq!(connection.read_until_closed(), "");
    }
}
