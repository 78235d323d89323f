use crate::support::{Content, DEADLINE, Server, assert_has, eventually};
use std::sync::mpsc;
use std::thread;

fn watching(content: &Content) -> Server {
    Server::with(&["--data", content.dir(), "--watch"])
}

#[test]
fn an_edit_reaches_all_pages_at_once_with_no_failed_request() {
    let content = Content::fixture();
    let server = watching(&content);
    let paths = server.paths();
    for (old, new) in [("496 0001", "496 0777"), ("496 0777", "496 0888")] {
        content.edit("site.toml", old, new);
        let mut applied = false;
        eventually("the edit is applied", || {
            for path in &paths {
                let is_new = server.page(path).contains(new);
                assert!(is_new || !applied, "{path} lags behind another page");
                applied = is_new;
            }
            applied
        });
    }
}

#[test]
fn a_broken_edit_prints_its_error_and_leaves_the_last_good_site_up() {
    let content = Content::fixture();
    let server = watching(&content);
    content.edit("site.toml", "day = 61", "day = 'lots'");
    server.logged("site.toml:37: error: `lots` is not a price");
    server.logged("the last good site stays up");
    assert_has(&server.page("/services"), "£61");

    content.edit("site.toml", "'lots'", "771");
    eventually("the repair is applied", || server.page("/services").contains("£771"));
}

#[test]
fn a_new_file_appears_and_a_removed_one_goes() {
    let content = Content::fixture();
    let server = watching(&content);
    content.write("locations/filey.toml", "name = 'Filey'\ndescription = 'By the Brigg.'");
    eventually("the city appears", || server.get("/locations/filey").status == 200);
    content.remove("locations/filey.toml");
    eventually("the city goes", || server.get("/locations/filey").status == 404);
}

#[test]
fn a_render_in_flight_outlives_a_reload() {
    let content = Content::fixture();
    let server = Server::troubled(&["--data", content.dir(), "--watch"]);
    // Its head has been sent, so nothing but the render itself still needs the old site.
    let (mut stalled, mut response) = server.begin("/stalls", &[]);
    while !response.text().contains("The shell") {
        assert!(stalled.read_chunk(&mut response));
    }
    apply_two_edits(&content, &server);
    assert!(stalled.is_open(), "the render was cut short");
}

fn apply_two_edits(content: &Content, server: &Server) {
    for (old, new) in [("61", "771"), ("771", "882")] {
        content.edit("site.toml", &format!("day = {old}"), &format!("day = {new}"));
        // Before the first swap, a request would wait behind the stalled render.
        server.logged("the site has been reloaded");
        eventually("the edit is applied while the old site still renders", || {
            server.get("/services").text().contains(&format!("£{new}"))
        });
    }
}

#[test]
fn a_request_queued_before_a_reload_is_answered_by_the_old_site() {
    let content = Content::fixture();
    let server = Server::troubled(&["--data", content.dir(), "--watch", "--queue", "1"]);
    let (sender, answers) = mpsc::channel();
    thread::scope(|scope| {
        // This render holds the only worker until its client leaves.
        let stalled = server.begin("/stalls", &[]);
        // One of these is refused, which proves that the other is in the old site's queue.
        for _ in 0..2 {
            scope.spawn(|| sender.send(server.get("/services")).unwrap());
        }
        assert_eq!(answers.recv_timeout(DEADLINE).unwrap().status, 503);

        apply_two_edits(&content, &server);
        assert!(answers.try_recv().is_err(), "the stalled render was cut short");
        drop(stalled);
    });
    let queued = answers.recv().unwrap();
    assert_eq!((queued.status, queued.is_complete), (200, true));
    assert_has(&queued.text(), "£61");
}
