//! An import happens whole or not at all.

use super::{Move, export, item};
use crate::support::{Outcome, binary, eventually, run};
use std::fs;
use std::process::{Command, Stdio};

const JOURNAL: &str = ".locksmith/saving/journal.json";

/// Enough files that putting them in place can be interrupted.
fn many_posts() -> Move {
    let post = |id| item("post", id, &format!("job-{id}"), &format!("Job {id}"), "A stiff lock.");
    let moving = Move::into_starter();
    moving.old.write("old.xml", export(&(1..=300).map(post).collect::<String>()));
    moving
}

fn pages(moving: &Move) -> String {
    moving.site.check().assert_passed().stdout.clone()
}

/// Kills an import once its first article is in the folder. It can finish first, and is then tried afresh.
fn killed_half_way() -> Move {
    let attempt = |_| {
        let moving = many_posts();
        let mut import = binary();
        import.arg("import").arg(moving.old.path("old.xml")).args(["--data", moving.site.dir()]);
        let mut import = import.stdout(Stdio::null()).spawn().unwrap();
        while !moving.site.path("blog/job-1.md").exists() && import.try_wait().unwrap().is_none() {}
        import.kill().unwrap();
        import.wait().unwrap();
        moving.site.path(JOURNAL).exists().then_some(moving)
    };
    (0..20).find_map(attempt).expect("no import was caught half way")
}

#[test]
fn a_killed_import_leaves_the_site_as_it_was_and_can_be_run_again() {
    let (moving, untouched) = (killed_half_way(), many_posts());
    assert_eq!(pages(&moving), pages(&untouched));
    assert_eq!(moving.site.serve().version(), untouched.site.serve().version());

    let report =
        |moving: &Move, flags| moving.import("old.xml", flags).assert_passed().stdout.clone();
    let expected = report(&untouched, &[]);
    assert_eq!(report(&moving, &["--dry-run"]), expected);
    assert_eq!(report(&moving, &[]), expected);
    assert!(moving.state() == untouched.state());
}

#[test]
fn what_the_owner_writes_after_a_kill_is_kept() {
    let moving = killed_half_way();
    moving.site.edit("blog/job-1.md", "\"articles\"", "\"advice\"");
    moving.site.append("blog/job-1.md", "\nMy own words.\n");
    moving.import("old.xml", &[]).assert_passed();
    assert!(moving.site.serve().page("/blog/job-1").contains("My own words."));
}

#[test]
fn a_full_disk_leaves_every_byte_as_it_was() {
    let moving = many_posts();
    let before = moving.state();
    // The articles fit in four blocks each, and the list of redirects does not.
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" \"$@\""])
        .arg(binary().get_program());
    limited.arg("import").arg(moving.old.path("old.xml")).args(["--data", moving.site.dir()]);
    let refusal = Outcome::of(&mut limited).assert_failed().stderr.clone();
    assert!(refusal.contains("nothing was imported") && refusal.contains("too large"), "{refusal}");
    assert!(moving.state() == before);
    assert!(!moving.site.path("blog").exists() && !moving.site.path(".locksmith").exists());
}

#[test]
fn a_dry_run_gives_the_same_report_and_writes_nothing() {
    let moving = many_posts();
    let before = moving.state();
    let report = moving.import("old.xml", &["--dry-run"]).assert_passed().stdout.clone();
    assert!(moving.state() == before && !moving.site.path(".locksmith").exists());
    assert_eq!(moving.import("old.xml", &[]).assert_passed().stdout, report);
    assert!(report.contains("300 imported"), "{report}");
}

#[test]
fn nothing_is_written_through_a_link_that_leads_out_of_the_folder() {
    let moving = many_posts();
    fs::create_dir(moving.old.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink(moving.old.path("elsewhere"), moving.site.path("blog")).unwrap();
    let before = moving.state();
    assert!(moving.import("old.xml", &[]).assert_failed().stderr.contains("leads out"));
    assert!(moving.state() == before);
    assert_eq!(moving.old.files(), ["old.xml"]);
}

#[test]
fn a_watching_server_takes_up_an_import_into_a_folder_with_capitals() {
    let moving = many_posts();
    fs::create_dir(moving.site.path("Blog")).unwrap();
    let server = crate::support::Server::with(&["--data", moving.site.dir(), "--watch"]);
    moving.import("old.xml", &[]).assert_passed();
    eventually("the articles are served", || server.get("/blog/job-300").status == 200);
    assert!(moving.site.path("Blog/job-1.md").exists());
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let moving = Move::into_starter();
    moving.old.write("empty.xml", "").write("van.gif", "GIF89a").write("cut.zip", "PK\x03\x04cut");
    for (name, cause) in [
        ("missing.xml", "No such file"),
        ("empty.xml", "it is empty"),
        ("van.gif", "Tools > Export"),
        ("cut.zip", "the zip cannot be read"),
    ] {
        let refusal = moving.import(name, &[]).assert_failed().stderr.clone();
        assert!(refusal.contains(name) && refusal.contains(cause), "{refusal}");
    }
    let refusal = run(&["import", moving.old.dir(), "--data", "/nowhere"]);
    assert!(refusal.assert_failed().stderr.contains("locksmith-site init"));
}
