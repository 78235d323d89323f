use crate::support::{
    Connection, Content, DEADLINE, Server, assert_has, assert_lacks, eventually, html,
};
use std::fs;
use std::os::unix::fs::symlink;
use std::sync::mpsc;
use std::thread;

fn watching(content: &Content) -> Server {
    Server::with(&["--data", content.dir(), "--watch"])
}

#[track_caller]
fn shows_price(server: &Server, price: u32) {
    eventually("the price is shown", || server.page("/services").contains(&format!("£{price}")));
}

fn priced(price: u32) -> Content {
    let content = Content::fixture();
    content.edit("site.toml", "day = 61", &format!("day = {price}"));
    content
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
    assert_eq!(server.page("/healthz"), "ok\nstale\n");

    content.edit("site.toml", "'lots'", "771");
    shows_price(&server, 771);
    eventually("the content is fresh", || server.page("/healthz") == "ok\n");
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

#[test]
fn a_folder_that_is_replaced_whole_is_still_followed() {
    let (content, old) = (Content::fixture(), Content::empty());
    let server = watching(&content);
    fs::rename(content.dir(), old.path("site")).unwrap();
    fs::rename(priced(701).dir(), content.dir()).unwrap();
    shows_price(&server, 701);
    content.edit("site.toml", "701", "702");
    shows_price(&server, 702);

    fs::remove_dir_all(content.dir()).unwrap();
    server.logged("cannot read the content folder");
    let copy = priced(703);
    for name in copy.files() {
        content.write(&name, copy.read(&name));
    }
    shows_price(&server, 703);
    content.edit("site.toml", "703", "704");
    shows_price(&server, 704);
}

#[test]
fn a_link_that_is_swapped_to_a_new_release_is_followed() {
    let (home, first, second) = (Content::empty(), priced(701), priced(702));
    symlink(first.dir(), home.path("current")).unwrap();
    let server = Server::with(&["--data", home.path("current").to_str().unwrap(), "--watch"]);
    symlink(second.dir(), home.path("next")).unwrap();
    fs::rename(home.path("next"), home.path("current")).unwrap();
    shows_price(&server, 702);
    second.edit("site.toml", "702", "703");
    shows_price(&server, 703);
}

#[test]
fn writes_that_change_no_content_keep_the_cache() {
    let content = Content::fixture();
    let server = Server::with(&["--data", content.dir(), "--watch", "--log-level", "debug"]);
    eventually("the page is cached", || server.get("/about").source() == "hit");
    for name in [".git/index", ".locksmith/site.toml", "blog/.salt.md.swp", "site.toml~", "a.log"] {
        content.write(name, "not content");
    }
    content.append("site.toml", "");
    server.logged("the content is the same");

    content.edit("site.toml", "day = 61", "day = 'lots'");
    server.logged("the last good site stays up");
    content.edit("site.toml", "'lots'", "61");
    server.logged("once more what is being served");
    assert_eq!((server.get("/about").source(), &*server.page("/healthz")), ("hit", "ok\n"));
    assert_lacks(&server.log(), "reloaded");
}

#[test]
fn the_last_good_site_keeps_a_picture_that_is_replaced() {
    let content = Content::fixture();
    let pictures = |server: &Server| {
        let found = html::all(&server.page("/blog/salt"), r#"(/images/[\w.-]+)"#);
        Vec::from_iter(found.iter().map(|path| server.get(path)).map(|it| (it.status, it.bytes())))
    };
    let (before, server) = (pictures(&content.serve()), watching(&content));
    assert!(!before.is_empty() && before.iter().all(|(status, _)| *status == 200));
    fs::write(content.path("images/anchor.svg"), "not a picture").unwrap();
    server.logged("the last good site stays up");
    assert!(pictures(&server) == before);
}

#[test]
fn a_folder_that_is_deleted_and_uploaded_again_keeps_its_pages_meanwhile() {
    let content = Content::fixture();
    let towns = ["filey", "hull", "staithes"];
    let upload = |town: &str, text: &str| {
        let city = format!("name = '{town}'\ndescription = '{text}'");
        content.write(&format!("locations/{town}.toml"), city);
    };
    towns.iter().for_each(|town| upload(town, "Old words."));
    let (server, whitby) = (watching(&content), content.read("locations/whitby.toml"));
    thread::scope(|scope| {
        let uploading = scope.spawn(|| {
            content.remove("locations");
            for town in towns {
                thread::sleep(std::time::Duration::from_millis(700));
                upload(town, "New words.");
            }
            content.write("locations/whitby.toml", &whitby);
        });
        eventually("the upload is applied", || {
            let pages = towns.map(|town| server.page(&format!("/locations/{town}")));
            uploading.is_finished() && pages.iter().all(|page| page.contains("New words."))
        });
    });
    assert_lacks(&server.log(), "not applied");
}

#[test]
fn pages_that_were_asked_for_are_cached_again_after_an_edit() {
    let content = Content::fixture();
    let server =
        Server::with(&["--data", content.dir(), "--watch", "--metrics-listen", "127.0.0.1:0"]);
    let metrics =
        html::all(&server.logged("serving metrics"), r"(127\.0\.0\.1:\d+)")[0].parse().unwrap();
    server.page("/contact");
    content.edit("site.toml", "Harbour Locks", "Quay Locks");
    eventually("it has been rendered again", || {
        Connection::open(metrics)
            .request("GET", "/metrics", &[])
            .text()
            .contains("render_seconds_count 2\n")
    });
    let [asked, other] = ["/contact", "/about"].map(|path| server.get(path));
    assert_has(&asked.text(), "Quay Locks");
    assert_eq!(asked.header("server-timing"), Some("hit"));
    assert_ne!(other.header("server-timing"), Some("hit"));
}
