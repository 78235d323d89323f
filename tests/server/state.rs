use crate::support::{
    Content, Outcome, Server, assert_has, assert_lacks, binary, eventually, html,
};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::fs;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

const ON_ANY_PORT: [&str; 4] = ["--listen", "127.0.0.1:0", "--workers", "1"];
const DOWNLOADS: u32 = 12;

fn flags<'a>(content: &'a str, state: &'a Content) -> [&'a str; 4] {
    ["--data", content, "--state-dir", state.dir()]
}

fn serve(content: &Content, state: &Content) -> Server {
    Server::with(&flags(content.dir(), state))
}

fn watch(content: &Content, state: &Content) -> Server {
    Server::with(&[&flags(content.dir(), state)[..], &["--watch"]].concat())
}

/// Started with no content at all, so that everything comes from the state folder.
fn restore(state: &Content) -> Server {
    Server::with(&flags(&format!("{}-missing", state.dir()), state))
}

fn download(number: u32, index: u32) -> String {
    format!("{number}-{index};").repeat(2000)
}

/// Content with its number in a page and in every download.
fn numbered(number: u32) -> Content {
    let content = Content::fixture();
    content.edit("site.toml", "day = 61", &format!("day = {number}"));
    for index in 0..DOWNLOADS {
        content.write(&format!("files/{index}.txt"), download(number, index));
    }
    content
}

/// The number of the content being served, all of which must be there.
#[track_caller]
fn number_of(server: &Server) -> u32 {
    let number = server.page("/files/0.txt").split('-').next().unwrap().parse().unwrap();
    for index in 0..DOWNLOADS {
        assert!(server.page(&format!("/files/{index}.txt")) == download(number, index));
    }
    assert_has(&server.page("/services"), &format!("£{number}"));
    assert_has(&server.page("/locations/whitby"), "Whitby");
    number
}

fn kept(state: &Content) -> Vec<String> {
    state.files().into_iter().filter(|name| name.starts_with("content-1/")).collect()
}

fn kept_as(state: &Content, text: &str) -> Vec<String> {
    kept(state).into_iter().filter(|name| state.read(name) == text).collect()
}

#[test]
fn a_broken_link_and_a_restart_leave_the_last_good_site_up() {
    let (content, state) = (numbered(701), Content::empty());
    let good = serve(&content, &state);
    let pages = good.pages();
    assert_eq!(good.page("/healthz"), "ok\n");
    drop(good);

    content.append("blog/salt.md", "\n[Gone](/nowhere)").remove("images").remove("files");
    let stale = serve(&content, &state);
    assert_has(&stale.logged("/nowhere"), "blog/salt.md:");
    stale.logged("the last good site is served");
    assert_eq!(stale.page("/healthz"), "ok\nstale\n");
    assert!(stale.pages() == pages);
    assert_eq!(number_of(&stale), 701);
    let images = html::all(&stale.page("/blog/salt"), r#"<img[^>]* src="(/images/[^"]+)""#);
    assert!(!images.is_empty() && images.iter().all(|image| stale.get(image).status == 200));

    content.edit("site.toml", "night = ", "nihgt = ");
    let refused = |args: &[&str]| Outcome::of(binary().args(ON_ANY_PORT).args(args));
    assert_has(&refused(&["--data", content.dir()]).assert_failed().stderr, "/nowhere");
    let nothing_kept = refused(&flags(content.dir(), &Content::empty()));
    assert_has(&nothing_kept.assert_failed().stderr, "no whole site");
    assert_has(&nothing_kept.stderr, "/nowhere");
}

#[test]
fn a_server_started_on_missing_content_takes_it_up_when_it_comes() {
    let (content, state) = (numbered(701), Content::empty());
    drop(serve(&content, &state));
    // The built-in sample is not the owner's site.
    drop(Server::with(&["--state-dir", state.dir()]));
    fs::remove_dir_all(content.dir()).unwrap();
    let server = watch(&content, &state);
    server.logged("cannot read the content folder");
    assert_eq!(number_of(&server), 701);

    fs::rename(numbered(702).dir(), content.dir()).unwrap();
    eventually("the content is taken up", || server.page("/healthz") == "ok\n");
    assert_eq!((number_of(&server), number_of(&restore(&state))), (702, 702));
}

#[test]
fn a_kill_at_any_moment_of_a_save_leaves_one_whole_site() {
    let (state, mut random) =
        (Content::empty(), TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let copies = || fs::read_dir(state.path("content-1/files")).unwrap().count();
    let start = |content: &Content| {
        let (before, mut command) = (copies(), binary());
        command.args(ON_ANY_PORT).args(flags(content.dir(), &state));
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let began = Instant::now();
        while copies() == before {
            assert!(began.elapsed() < crate::support::DEADLINE, "nothing was saved");
            thread::yield_now();
        }
        child
    };
    drop(serve(&numbered(700), &state));
    // One save is timed, so that the kills fall across a save on any disk.
    let (content, record) = (numbered(701), state.read("content-1/last-good.json"));
    let (mut timed, began) = (start(&content), Instant::now());
    eventually("it is saved", || state.read("content-1/last-good.json") != record);
    let save_takes = began.elapsed();
    timed.kill().and_then(|()| timed.wait()).unwrap();

    let mut last = 701;
    for number in 702..712 {
        let content = numbered(number);
        let mut child = start(&content);
        thread::sleep(save_takes * (random.next_u32() % 100) / 100);
        child.kill().and_then(|()| child.wait()).unwrap();
        let found = number_of(&restore(&state));
        assert!([last, number].contains(&found), "{found} after {last} and {number}");
        last = found;
    }
    drop(serve(&numbered(800), &state));
    let copies = numbered(800).files().len() + DOWNLOADS as usize;
    assert_eq!(kept(&state).len(), copies + 3, "two versions, their records and the lock");
}

#[test]
fn a_full_disk_keeps_the_older_site_and_serves_the_newer() {
    let (content, state) = (numbered(702), Content::empty());
    drop(serve(&numbered(701), &state));
    let (before, film) = (kept(&state), "frame".repeat(100_000));
    content.write("files/film.txt", &film);
    // No file can pass 200 blocks, and a write fails part of the way as it does on a full disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 200; exec \"$0\" \"$@\""]);
    limited.arg(binary().get_program()).args(ON_ANY_PORT).args(flags(content.dir(), &state));
    let server = Server::spawn(&mut limited);
    assert_has(&server.logged("could not be kept for a restart"), "File too large");
    content.remove("files");
    assert_eq!((number_of(&server), server.page("/healthz")), (702, "ok\n".into()));
    assert!(server.page("/files/film.txt") == film);
    assert_eq!((number_of(&restore(&state)), kept(&state)), (701, before));
}

#[test]
fn a_damaged_version_gives_way_to_the_previous_one_and_good_content_mends_it() {
    let (content, state) = (numbered(702), Content::empty());
    drop(serve(&numbered(701), &state));
    drop(serve(&content, &state));
    let whole = || Vec::from_iter(kept(&state).into_iter().map(|name| (state.read(&name), name)));
    let (sound, record) = (whole(), "content-1/last-good.json");
    let own = &kept_as(&state, &download(702, 3))[0];
    let damages: [(u32, &dyn Fn() -> _); 6] = [
        (701, &|| state.write(record, "")),
        (701, &|| state.edit(record, "locations/whitby", "locations/whitbx")),
        (701, &|| state.remove(record)),
        (701, &|| state.write(own, "702-3;")),
        (701, &|| state.remove(own)),
        (702, &|| state.write("content-1/unfinished", "half")),
    ];
    for (index, (expected, damage)) in damages.into_iter().enumerate() {
        damage();
        assert_eq!(number_of(&restore(&state)), expected, "damage {index}");
        drop(serve(&content, &state));
        assert!(whole() == sound, "damage {index} was not mended");
    }

    state.write("content-1/previous.json", "{");
    assert_eq!(number_of(&restore(&state)), 702);

    drop(serve(&numbered(703), &state));
    // Both versions have this file.
    state.edit(&kept_as(&state, &content.read("wording.toml"))[0], "e", "a");
    let missing = content.path("missing");
    let lost =
        Outcome::of(binary().args(ON_ANY_PORT).args(flags(missing.to_str().unwrap(), &state)));
    assert_has(&lost.assert_failed().stderr, "wording.toml");
    drop(serve(&content, &state));
    assert_eq!(number_of(&restore(&state)), 702);
}

#[test]
fn two_servers_share_a_state_folder_and_neither_depends_on_it() {
    let state = Content::empty();
    let contents = [numbered(701), numbered(702)];
    let servers = thread::scope(|scope| {
        let starting = contents.each_ref().map(|content| scope.spawn(|| serve(content, &state)));
        starting.map(|server| server.join().unwrap())
    });
    servers.iter().for_each(|server| assert_lacks(&server.log(), "ERROR"));
    assert!([701, 702].contains(&number_of(&restore(&state))));
    state.remove("content-1");
    drop(contents);
    assert_eq!(servers.each_ref().map(number_of), [701, 702]);
}

#[test]
fn a_state_folder_that_is_deleted_is_made_again_from_the_site_being_served() {
    let (content, state) = (numbered(701), Content::empty());
    let server = watch(&content, &state);
    state.remove("content-1");
    content.append("site.toml", "broken =");
    server.logged("the last good site stays up");
    drop(server);
    assert_eq!(number_of(&serve(&content, &state)), 701);
}

#[test]
fn an_unchanged_file_is_not_written_again_and_only_our_own_are_removed() {
    let (content, state) = (numbered(701), Content::empty());
    let others = ["notes.txt", "content-1/files/notes.txt", "content-2/last-good.json"];
    for name in others {
        state.write(name, "not ours");
    }
    let (server, first) = (watch(&content, &state), content.read("site.toml"));
    let copy = state.path(&kept_as(&state, &download(701, 0))[0]);
    let written = || fs::metadata(&copy).unwrap().modified().unwrap();
    let before = written();
    for (old, new) in [("701", "702"), ("702", "703")] {
        assert_eq!(kept_as(&state, &first).len(), 1);
        content.edit("site.toml", old, new);
        eventually("the edit is applied", || server.page("/services").contains(&format!("£{new}")));
    }
    assert_eq!((kept_as(&state, &first).len(), written()), (0, before));
    assert_eq!(others.map(|name| state.read(name)), ["not ours"; 3]);
}

#[test]
fn a_state_folder_inside_the_content_is_refused() {
    let content = Content::fixture();
    let before = content.files();
    for inside in ["", "files/state", ".state"] {
        let mut command = binary();
        command.args(ON_ANY_PORT).args(["--data", content.dir()]);
        let outcome = Outcome::of(command.env("LOCKSMITH_STATE_DIR", content.path(inside)));
        assert_has(&outcome.assert_failed().stderr, "overlaps the content folder");
    }
    assert_eq!(content.files(), before);
}

#[test]
fn a_server_with_nowhere_to_write_still_serves_a_snapshot() {
    let (content, other) = (numbered(701), Content::empty());
    let nowhere = other.write("file", "").path("file/folder");
    fs::File::create(content.path("files/film.mp4")).unwrap().set_len(64_000_001).unwrap();
    let mut command = binary();
    command.args(ON_ANY_PORT).args(["--data", content.dir(), "--state-dir"]).arg(&nowhere);
    let server = Server::spawn(command.env("TMPDIR", &nowhere));
    server.logged("could not be kept for a restart");
    assert_has(&server.logged("no copy can be kept"), "film.mp4");
    assert_eq!(server.request("GET", "/files/film.mp4", &["Range: bytes=-4"]).bytes(), [0; 4]);
    content.write("files/0.txt", "changed").write("files/film.mp4", "changed");
    assert_eq!((number_of(&server), server.get("/files/film.mp4").status), (701, 500));
}
