//! Git's conflict markers never replace a good site, and never stop the only one.

use crate::support::{Content, Server, assert_has, assert_lacks, eventually};

const CONFLICT: &str = "\n\n<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> origin/main\n";

fn is_stale(server: &Server) -> bool {
    server.page("/healthz").contains("stale")
}

#[test]
fn check_and_export_fail_in_any_kind_of_text() {
    let page = format!("+++\ntitle = 'Notes'\ndescription = 'Ours'\n+++\nHello.{CONFLICT}");
    let town = format!("name = 'York'\ndescription = \"\"\"Walls.{CONFLICT}\"\"\"");
    let half_mended = page.replace("<<<<<<< HEAD\n", "");
    for (file, text, line) in [
        ("pages/notes.md", page, 7),
        ("pages/half.md", half_mended, 10),
        ("locations/york.toml", town, 4),
        ("files/prices.csv", format!("job,price{CONFLICT}"), 3),
    ] {
        let (content, out) = (Content::fixture(), Content::empty());
        content.write(file, text);
        for outcome in [content.check(), content.export_to(&out)] {
            outcome.assert_failed().assert_reports(
                &format!("{file}:{line}: error"),
                "a merge",
                "keep one",
            );
        }
        assert_eq!(out.files(), [""; 0]);
    }
}

#[test]
fn the_last_good_site_stays_up_under_watch_and_through_a_restart() {
    let (content, state) = (Content::fixture(), Content::empty());
    let flags = ["--data", content.dir(), "--state-dir", state.dir(), "--watch"];
    let server = Server::with(&flags);
    content.append("pages/about.md", CONFLICT);
    eventually("the site is stale", || is_stale(&server));
    assert_lacks(&server.page("/about"), "Theirs.");

    drop(server);
    let server = Server::with(&flags);
    assert!(is_stale(&server));
    assert_lacks(&server.page("/about"), "Theirs.");
    content.edit("pages/about.md", CONFLICT, "\n\nTheirs.");
    eventually("the mended page is served", || server.page("/about").contains("Theirs."));
}

#[test]
fn with_no_good_site_to_keep_it_starts_and_takes_edits() {
    let (content, state) = (Content::fixture(), Content::empty());
    content.append("pages/about.md", CONFLICT);
    for number in ["496 0777", "496 0888"] {
        let server =
            Server::with(&["--data", content.dir(), "--state-dir", state.dir(), "--watch"]);
        assert_has(&server.page("/about"), "Theirs.");
        content.append("pages/about.md", &format!("\n{number}\n"));
        eventually("the edit is applied", || server.page("/about").contains(number));
    }
}

#[test]
fn the_copies_that_a_merge_tool_makes_of_a_download_are_not_published() {
    let content = Content::fixture();
    for name in ["rise.pdf", "rise_LOCAL_5374.pdf", "rise.pdf~HEAD", "RATES_LOCAL_2027.pdf"] {
        content.write(&format!("files/{name}"), "%PDF-");
    }
    let server = content.serve();
    let status = |name| server.get(&format!("/files/{name}")).status;
    assert_eq!(["rise_LOCAL_5374.pdf", "rise.pdf~HEAD"].map(status), [404, 404]);
    assert_eq!(["rise.pdf", "RATES_LOCAL_2027.pdf"].map(status), [200, 200]);
}
