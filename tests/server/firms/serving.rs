use super::{ASH, ELM, Host, comes_to_say, visit};
use crate::support::{assert_has, assert_lacks, eventually, troubled_bundle};

#[test]
fn each_host_gets_its_own_firm_from_its_own_cache() {
    let host = Host::with_two_live_firms();
    // With one isolate between them, each firm's first page takes it from the other.
    let server = host.serve(&["--workers", "1"]);
    for path in ["/", "/contact", "/", "/contact", "/no-such-page"] {
        for (own, name, other) in [(ASH, "Ash Locks", "Elm Keys"), (ELM, "Elm Keys", "Ash Locks")] {
            let page = visit(&server, own, path).text();
            assert_has(&page, name);
            assert_lacks(&page, other);
        }
    }
    assert_eq!(visit(&server, ELM, "/").header("server-timing"), Some("hit"));
    assert_has(&visit(&server, ASH, "/sitemap.xml").text(), &format!("<loc>https://{ASH}/</loc>"));
    assert_has(&visit(&server, "ELM-Keys.co.uk.:443", "/").text(), "Elm Keys");
}

#[test]
fn a_download_is_only_at_its_own_firms_name() {
    let host = Host::with_two_live_firms();
    host.sites.write(&format!("{ASH}/files/list.txt"), "Ash's list");
    let server = host.serve(&[]);
    assert_eq!(visit(&server, ASH, "/files/list.txt").text(), "Ash's list");
    for path in ["/files/list.txt", &format!("/files/../../{ASH}/files/list.txt")] {
        assert_eq!(visit(&server, ELM, path).status, 404, "{path}");
    }
}

#[test]
fn the_other_spelling_redirects() {
    let host = Host::with_two_live_firms();
    let server = host.serve(&[]);
    for (other, own) in [("ash-locks.co.uk", ASH), ("www.elm-keys.co.uk", ELM)] {
        let answer = visit(&server, other, "//contact?from=van");
        let wanted = format!("https://{own}//contact?from=van");
        assert_eq!((answer.status, answer.header("location")), (301, Some(&*wanted)));
    }
}

#[test]
fn an_unknown_host_gets_no_page_and_no_certificate() {
    let host = Host::with_two_live_firms();
    let server = host.serve(&[]);
    let certificate = |name: &str| server.get(&format!("/_certificate?domain={name}")).status;
    for name in [
        "oak.co.uk",
        "localhost",
        "127.0.0.1",
        "a.elm-keys.co.uk",
        "edit.www.ash-locks.co.uk",
        "..",
        "",
    ] {
        let answer = visit(&server, name, "/");
        assert_eq!((answer.status, &*answer.text()), (404, "There is no site at this name.\n"));
        assert_eq!(certificate(name), 404, "{name}");
    }
    for name in [ASH, "ash-locks.co.uk", "edit.ash-locks.co.uk", "edit.elm-keys.co.uk"] {
        assert_eq!(certificate(name), 200, "{name}");
    }
    assert_eq!(visit(&server, "edit.elm-keys.co.uk", "/").status, 404);
    assert_eq!(
        server.request("GET", "/", &[&format!("Host: {ASH}"), &format!("Host: {ELM}")]).status,
        404
    );
    assert_eq!(server.page("/healthz"), "ok\n");
}

#[test]
fn a_firm_that_is_not_live_shows_nothing_of_its_starter() {
    let host = Host::new();
    host.add(ASH);
    host.add_starter(ELM);
    let server = host.serve(&[]);
    for name in [ASH, ELM] {
        for path in ["/", "/contact", "/sitemap.xml", "/robots.txt"] {
            let answer = visit(&server, name, path);
            assert_eq!((answer.status, answer.header("x-robots-tag")), (503, Some("noindex")));
            assert_has(&answer.text(), "This site is not ready yet");
        }
    }
}

#[test]
fn firms_come_change_and_go_with_no_restart() {
    let host = Host::new();
    let server = host.serve(&[]);
    host.add_live(ASH, "Ash Locks");
    comes_to_say(&server, ASH, "Ash Locks");
    host.sites.edit(&format!("{ASH}/site.toml"), "Ash Locks", "Ash and Sons");
    comes_to_say(&server, ASH, "Ash and Sons");

    // The name's next holder must not be given this firm as its last good site.
    host.run(&["remove", ASH]).assert_passed();
    host.add(ASH);
    comes_to_say(&server, ASH, "not ready yet");
    host.run(&["remove", ASH]).assert_passed();
    comes_to_say(&server, ASH, "no site at this name");
    eventually("its state has gone", || host.state.files().is_empty());
}

#[test]
fn a_folder_that_is_swapped_for_a_broken_one_leaves_the_last_good_site() {
    let host = Host::with_two_live_firms();
    let mut server = host.serve(&[]);
    comes_to_say(&server, ASH, "Ash Locks");
    let is_stale = |server: &_| visit(server, ASH, "/healthz").text() == "ok\nstale\n";
    host.sites.remove(ASH);
    eventually("it is missed", || is_stale(&server));
    host.sites.write(&format!("{ASH}/site.toml"), "[[[");
    for _ in 0..2 {
        assert!(is_stale(&server));
        assert_has(&visit(&server, ASH, "/contact").text(), "Ash Locks");
        server = host.serve(&[]);
    }
}

#[test]
fn a_names_next_holder_never_falls_back_on_the_last_ones_site() {
    let host = Host::with_two_live_firms();
    let mut server = host.serve(&[]);
    comes_to_say(&server, ASH, "Ash Locks");
    comes_to_say(&server, ELM, "Elm Keys");
    // One folder is moved into place, and the other made by hand.
    host.sites.remove(ASH);
    host.run(&["remove", ELM]).assert_passed();
    host.add("oak.co.uk");
    host.sites.write("oak.co.uk/site.toml", "[[[");
    std::fs::rename(host.sites.path("oak.co.uk"), host.sites.path(ASH)).unwrap();
    host.sites.write(&format!("{ELM}/site.toml"), "[[[");
    for _ in 0..2 {
        [ASH, ELM].iter().for_each(|name| comes_to_say(&server, name, "not ready yet"));
        server = host.serve(&[]);
    }
}

#[test]
fn a_restart_does_not_make_unchanged_content_stale() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    host.sites.append(&format!("{ASH}/pages/about.md"), "\n[Broken](/nowhere)\n");
    for _ in 0..2 {
        assert_eq!(visit(&host.serve(&[]), ASH, "/healthz").text(), "ok\n");
    }
}

#[test]
fn broken_content_costs_no_firm_its_site_even_after_a_restart() {
    let host = Host::with_two_live_firms();
    host.add("oak.co.uk");
    host.sites.write("oak.co.uk/site.toml", "[[[");
    let mut server = host.serve(&[]);
    comes_to_say(&server, ASH, "Ash Locks");
    host.sites.append(&format!("{ASH}/site.toml"), "[[[");
    for _ in 0..2 {
        eventually("it is stale", || visit(&server, ASH, "/healthz").text() == "ok\nstale\n");
        assert_has(&visit(&server, ASH, "/contact").text(), "Ash Locks");
        assert_eq!(visit(&server, ELM, "/healthz").text(), "ok\n");
        assert_eq!(visit(&server, "oak.co.uk", "/").status, 503);
        assert_has(&server.logged("the last good site"), ASH);
        server.signal("TERM");
        assert_eq!(server.exit_code(), Some(0));
        server = host.serve(&[]);
    }
}

#[test]
fn one_firms_stuck_render_and_full_queue_leave_the_other_serving() {
    let host = Host::with_two_live_firms();
    let server = host.serve(&["--bundle", troubled_bundle(), "--workers", "2", "--queue", "4"]);
    let to_ash = format!("Host: {ASH}");
    let _stuck = server.begin("/loops-late", &[&to_ash]);
    let flood = Vec::from_iter((0..20).map(|at| {
        let mut connection = server.connect();
        connection.send("GET", &format!("/slow?q={at}"), &[&to_ash]);
        connection
    }));
    eventually("some are refused", || flood.iter().any(|it| it.has_answer()));
    for path in ["/", "/contact", "/slow?q=own"] {
        assert_eq!(visit(&server, ELM, path).status, 200, "{path}");
    }
}

#[test]
fn a_copy_that_was_cut_short_leaves_the_last_good_site() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    let server = host.serve(&[]);
    comes_to_say(&server, ASH, "Ash Locks");
    eventually("it is kept", || host.state.files().iter().any(|it| it.ends_with("last-good.json")));
    drop(server);
    for file in host.sites.files() {
        host.sites.write(&file, "");
    }
    assert_has(&visit(&host.serve(&[]), ASH, "/").text(), "Ash Locks");
}

#[test]
fn a_mark_that_was_out_of_sight_at_the_start_costs_no_last_good_site() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    let is_kept = || host.state.files().iter().any(|it| it.ends_with("last-good.json"));
    let first = host.serve(&[]);
    eventually("it is kept", is_kept);
    drop(first);
    host.sites.append(&format!("{ASH}/site.toml"), "[[[");
    let mark = format!("{ASH}/.locksmith/added");
    let own = host.sites.read(&mark);
    host.sites.remove(&mark);

    let second = host.serve(&[]);
    comes_to_say(&second, ASH, "Ash Locks");
    host.sites.write(&mark, own);
    // Firms that are added one after the other show that the server has looked again, several times.
    for name in ["a.co.uk", "b.co.uk", "c.co.uk"] {
        host.add(name);
        comes_to_say(&second, name, "not ready yet");
    }
    assert_has(&visit(&second, ASH, "/").text(), "Ash Locks");
    drop(second);
    assert_has(&visit(&host.serve(&[]), ASH, "/").text(), "Ash Locks");
}
