//! Large stored bodies, which Linux sends from memory files.

use crate::support::{Content, Server, eventually};

#[test]
fn a_cached_page_arrives_whole_when_the_socket_takes_it_in_parts() {
    // Far more than a socket's buffers hold.
    const REQUESTS: usize = 400;
    let server = Server::start();
    let pages = ["/", "/about"].map(|path| (path, server.page(path)));
    let mut connection = server.connect();
    for (path, _) in pages.iter().cycle().take(REQUESTS) {
        connection.send("GET", path, &[]);
    }
    // Another client is served meanwhile, which also gives the buffers time to fill.
    server.pages();
    for (path, page) in pages.iter().cycle().take(REQUESTS) {
        let mut response = connection.read_head();
        connection.read_rest(&mut response);
        assert!(response.source() == "hit" && response.text() == *page, "{path}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_files_take_at_most_a_quarter_of_the_file_descriptors() {
    let server = Server::with_open_file_limit(64);
    let (rendered, cached) = (server.pages(), server.pages());
    assert!(rendered.len() > 64 && rendered == cached);
    assert_eq!(server.memory_files().len(), 16);
}

#[test]
#[cfg(target_os = "linux")]
fn a_replaced_site_closes_its_memory_files() {
    let content = Content::fixture();
    let server = Server::with(&["--data", content.dir(), "--watch"]);
    assert_eq!(server.page("/"), server.page("/"));
    let before = server.memory_files();
    assert!(!before.is_empty());
    content.edit("site.toml", "496 0001", "496 0777");
    eventually("they are closed", || server.memory_files().is_disjoint(&before));
}
