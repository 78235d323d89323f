use crate::support::{Content, Server, assert_has, assert_lacks, html, troubled_bundle};

const ENCODINGS: [&str; 3] =
    ["Accept-Encoding: identity", "Accept-Encoding: gzip", "Accept-Encoding: br"];

#[test]
fn a_real_route_arrives_in_chunks_with_the_head_first() {
    for encoding in ENCODINGS {
        let server = Server::start();
        let (mut connection, mut response) = server.begin("/locations/london", &[encoding]);
        assert_eq!(response.header("transfer-encoding"), Some("chunked"));
        connection.read_chunk(&mut response);
        assert_has(&response.text(), "</head>");
        assert_lacks(&response.text(), "<h1");
        connection.read_rest(&mut response);
        html::assert_intact(&response.text());
    }
}

#[test]
fn the_shell_can_be_decoded_while_the_render_is_still_waiting() {
    let server = Server::troubled(&[]);
    for encoding in ENCODINGS {
        // This render never ends, so a server that held anything back would never answer.
        let (mut connection, mut response) = server.begin("/stalls", &[encoding]);
        while !response.text().contains("The shell") {
            assert!(connection.read_chunk(&mut response), "{encoding}");
        }
    }
}

#[test]
fn a_slow_part_follows_its_shell_in_a_later_chunk() {
    let response = Server::troubled(&[]).get("/slow");
    let chunk_with = |text: &str| {
        response
            .chunks
            .iter()
            .position(|chunk| String::from_utf8_lossy(chunk).contains(text))
            .unwrap()
    };
    assert!(response.is_complete);
    assert!(chunk_with("The shell") < chunk_with("The slow part"));
}

#[test]
fn wide_characters_are_the_same_bytes_streamed_and_cached() {
    for encoding in ENCODINGS {
        let server = Server::troubled(&[]);
        let [streamed, cached] = [(); 2].map(|()| server.request("GET", "/unicode", &[encoding]));
        assert_eq!((streamed.source(), cached.source()), ("render", "hit"));
        assert!(streamed.text().contains(&"£🔑ŵ.".repeat(20_000)));
        assert!(!streamed.bytes().contains(&0));
        assert!(streamed.bytes() == cached.bytes());
    }
}

/// The wording is changed in that one file, so a page can show it only if V8 ran that file.
#[test]
fn the_chunk_that_browsers_download_is_the_chunk_that_v8_ran() {
    let bundle = Content::copy_of(troubled_bundle());
    let name = html::only(&bundle.read("bundle.json"), r#""app":"(.*?)""#);
    bundle.edit(&name, "Skip to content", "Marked in the chunk");
    let server = Server::with(&["--bundle", bundle.dir()]);

    let page = server.page("/");
    assert_has(&html::body(&page), "Marked in the chunk");
    assert!(server.page(&format!("/assets/{name}")) == bundle.read(&name));
    let entry = server.page(&html::only(&page, r#" src="(/assets/client-\w+\.js)""#));
    assert_has(&entry, &format!("from\"./{name}\""));
}

#[test]
fn the_servers_own_code_and_source_maps_are_not_served() {
    let server = Server::troubled(&[]);
    for name in Content::copy_of(troubled_bundle()).files() {
        let is_private =
            name.ends_with(".map") || name.starts_with("server-") || name.starts_with("globals-");
        assert!(!is_private || server.get(&format!("/assets/{name}")).status == 404, "{name}");
    }
}

#[test]
fn a_client_that_leaves_frees_the_worker_and_caches_nothing() {
    let server = Server::troubled(&[]);
    for _ in 0..2 {
        let (connection, response) = server.begin("/stalls", &[]);
        assert_eq!(response.source(), "render");
        drop(connection);
        html::assert_intact(&server.page("/blog?q=key"));
    }
    assert_lacks(&server.log(), "replacing an isolate");
}

#[test]
fn a_client_that_stops_reading_does_not_hold_the_worker() {
    let server = Server::troubled(&[]);
    let (mut connection, mut response) = server.begin("/huge", &[]);
    html::assert_intact(&server.page("/about"));
    connection.read_rest(&mut response);
    assert!(response.is_complete);
}
