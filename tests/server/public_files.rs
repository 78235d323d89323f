use crate::support::{Content, Server, assert_has, binary};
use std::fs;
use std::os::unix::fs::symlink;

const LIST: &str = "/files/2027/Caf%C3%A9%20Prices.PDF";

fn with_files() -> Content {
    let content = Content::fixture();
    content.write("files/2027/Cafe\u{301} Prices.PDF", "%PDF-1.4 prices");
    content.write("files/notes.txt", "£70").write("files/no-ending", "?");
    content.write("files/.env", "hidden").write("files/notes.txt.bak", "stray");
    content
}

#[test]
fn a_file_is_served_with_its_type_and_an_etag_that_follows_its_bytes() {
    let content = with_files();
    let server = content.serve();
    for (path, kind) in [
        (LIST, "application/pdf"),
        ("/files/notes.txt", "text/plain; charset=utf-8"),
        ("/files/no-ending", "application/octet-stream"),
    ] {
        assert_eq!(server.get(path).header("content-type"), Some(kind));
    }
    let first = server.request("GET", LIST, &["Accept-Encoding: br"]);
    assert_eq!((first.text(), first.header("content-encoding")), ("%PDF-1.4 prices".into(), None));
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    assert_eq!(with_files().serve().get(LIST).header("etag"), first.header("etag"));
    assert_eq!(server.request("HEAD", LIST, &[]).header("content-length"), Some("15"));
    let part = server.request("GET", LIST, &["Range: bytes=1-3"]);
    assert_eq!((part.status, part.text()), (206, "PDF".into()));
    assert_eq!(server.get(&LIST.to_lowercase()).status, 301);

    let held = format!("If-None-Match: {}", first.header("etag").unwrap());
    assert_eq!(server.request("GET", LIST, &[&held]).status, 304);
    content.write("files/2027/Cafe\u{301} Prices.PDF", "%PDF-1.4 new prices");
    assert_eq!(content.serve().request("GET", LIST, &[&held]).text(), "%PDF-1.4 new prices");
}

#[test]
fn a_range_gives_that_part_of_a_long_file() {
    let (content, text) = (with_files(), String::from_iter((0..50_000).map(|n| format!("{n:05}"))));
    let server = content.write("files/long.txt", &text).serve();
    for (asked, status, range, body) in [
        ("bytes=5-199999", 206, Some("bytes 5-199999/250000"), &text[5..200_000]),
        ("bytes=249990-999999", 206, Some("bytes 249990-249999/250000"), "4999849999"),
        ("bytes=-5", 206, Some("bytes 249995-249999/250000"), "49999"),
        ("bytes=250000-", 416, Some("bytes */250000"), ""),
        ("bytes=0-1,5-6", 200, None, &text),
        ("lines=1", 200, None, &text),
    ] {
        let part = server.request("GET", "/files/long.txt", &[&format!("Range: {asked}")]);
        assert_eq!((part.status, part.header("content-range")), (status, range), "{asked}");
        assert!(part.text() == body, "{asked}");
    }
}

#[test]
fn what_is_served_is_a_snapshot_that_leaves_nothing_behind() {
    let (content, temporary) = (with_files(), Content::empty());
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0", "--workers", "1", "--data", content.dir()]);
    let server = Server::spawn(command.env("TMPDIR", temporary.dir()));
    fs::write(content.path("files/notes.txt"), "£99").unwrap();
    content.remove("files/2027");
    assert_eq!([server.page("/files/notes.txt"), server.page(LIST)], ["£70", "%PDF-1.4 prices"]);
    drop(server);
    assert_eq!(temporary.files(), [""; 0]);
}

#[test]
fn only_what_lies_in_the_folder_has_an_address() {
    let content = with_files();
    symlink("../site.toml", content.path("files/outside.txt")).unwrap();
    symlink("notes.txt", content.path("files/inside.txt")).unwrap();
    let server = content.serve();
    assert_eq!(server.page("/files/inside.txt"), "£70");
    for name in
        ["", "2027", ".env", "notes.txt.bak", "outside.txt", "../site.toml", "..%2Fsite.toml"]
    {
        assert_eq!(server.get(&format!("/files/{name}")).status, 404, "{name}");
    }
}

#[test]
fn a_file_that_cannot_be_published_fails_check_and_stops_nothing() {
    let (content, out) = (with_files(), Content::empty());
    fs::File::create(content.path("files/film.mp4")).unwrap().set_len(200_000_001).unwrap();
    symlink("nowhere", content.path("files/gone.pdf")).unwrap();
    symlink("..", content.path("files/up")).unwrap();
    content.write("files/..\\odd.txt", "odd").write("files/a\\..\\..\\..\\odd.txt", "odd");
    content.append("pages/about.md", "\n[Film](/files/film.mp4)");
    content
        .check()
        .assert_failed()
        .assert_reports("files/film.mp4:", "over the limit of 200 MB", "smaller")
        .assert_reports("files/gone.pdf:", "cannot be read", "exists")
        .assert_reports("files/a/", "cannot be an address", "rename");
    content.export_to(&out).assert_passed();
    assert_eq!(out.files().iter().filter(|name| name.starts_with("files/")).count(), 3);
    assert_eq!(content.serve().get("/files/film.mp4").status, 404);
}

#[test]
fn links_and_redirects_reach_a_file_by_its_real_name() {
    let content = with_files();
    content.append("pages/about.md", "\n[Prices](</files/2027/Café Prices.PDF#page=2>)");
    content.append("redirects.csv", "/prices.pdf,/files/2027/Café Prices.PDF\n");
    assert_has(&content.check().assert_passed().stdout, "3 file(s) in files/ are public");
    assert_eq!(content.serve().get("/prices.pdf").header("location"), Some(LIST));
    content.append("pages/about.md", " [Notes](/files/Notes.txt)");
    content.check().assert_failed().assert_reports(
        "pages/about.md:",
        "broken",
        "`/files/notes.txt`",
    );
}

#[test]
fn an_owners_redirect_page_and_hand_copied_file_come_first() {
    let (content, out) = (with_files(), Content::empty());
    content.append("redirects.csv", "/files/notes.txt,/about\n/files/old.pdf,/about\n");
    content.write("pages/files.md", "+++\ntitle = 'Downloads'\ndescription = 'Ours'\n+++\nHere.");
    content.write("files/index.html", "a list");
    let server = content.serve();
    for path in ["/files/notes.txt", "/files/old.pdf"] {
        assert_eq!(server.get(path).header("location"), Some("/about"));
    }
    assert_has(&server.page("/files"), "Downloads");
    assert_eq!(server.get("/files/").header("location"), Some("/files"));

    let exported = content.export_to(out.write("files/no-ending", "mine"));
    assert_has(&exported.assert_passed().stderr, "files/no-ending is left out");
    assert_eq!(out.read("files/no-ending"), "mine");
    assert_has(&out.read("files/index.html"), "Downloads");
    assert_eq!(out.read("files/2027/Café Prices.PDF"), "%PDF-1.4 prices");
    assert!(!out.path("files/notes.txt").exists());
}
