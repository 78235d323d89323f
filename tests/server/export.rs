use crate::support::{Content, Outcome, assert_has, binary, html, run};
use std::fs;
use std::process::Command;

fn exported() -> (Content, Content) {
    let (content, out) = (Content::fixture(), Content::empty());
    content.export_to(&out).assert_passed();
    (content, out)
}

#[test]
fn every_page_and_file_is_what_the_server_sends() {
    let (content, out) = exported();
    let server = content.serve();
    for (path, page) in server.pages().into_iter().filter(|(path, _)| !path.contains('?')) {
        let exported = out.read(format!("{path}/index.html").trim_start_matches('/'));
        // Only a server can mark what applies now.
        assert_eq!(html::heading(&exported), html::heading(&page), "{path}");
        assert_eq!(html::local_links(&exported), html::local_links(&page), "{path}");
        assert_eq!(html::page_data(&exported)["page"], html::page_data(&page)["page"], "{path}");
        assert!(html::page_data(&exported)["page"].is_object());
        for file in
            html::local_links(&page).iter().filter(|link| link.contains('.') && !link.contains('?'))
        {
            assert!(fs::read(out.path(&file[1..])).unwrap() == server.get(file).bytes(), "{file}");
        }
    }
    assert!(fs::read(out.path("favicon.ico")).unwrap() == server.get("/favicon.ico").bytes());
    let data = |version: &str| format!("_data/{version}/pages/about.json");
    let site = &html::page_data(&out.read("index.html"))["site"];
    assert_eq!(site.get("now"), Some(&serde_json::Value::Null));
    let served = server.page(&format!("/{}", data(&server.version())));
    assert_eq!(out.read(&data(site["version"].as_str().unwrap())), served);
}

#[test]
fn it_writes_the_files_that_a_static_host_reads_and_shows_progress() {
    let (content, out) = (Content::fixture(), Content::empty());
    let outcome = content.export_to(&out);
    assert!(html::all(&outcome.assert_passed().stdout, r"(\[\d+/\d+\])").len() > 1);
    assert_has(&outcome.stderr, "/index.php?id=7 matches a query");
    assert_eq!(html::heading(&out.read("404.html")), "Page Not Found");
    assert_has(&out.read("_redirects"), "/boats.html /services/boat-locks 301\n");
    assert_has(&out.read("_headers"), "content-security-policy: default-src 'self'");
    assert_has(&out.read("sitemap.xml"), "<loc>https://harbour.example.org/reviews</loc>");
    assert!(!out.read("sitemap.xml").contains("?page="));
}

#[test]
fn a_second_export_removes_its_own_stale_files_and_no_others() {
    let (content, out) = exported();
    out.write("CNAME", "mine").write("blog/salt/notes.txt", "mine");
    content.remove("blog").export_to(&out).assert_passed();
    let mut left = out.files();
    left.retain(|name| name.starts_with("blog") || name == "CNAME");
    assert_eq!(left, ["CNAME", "blog/salt/notes.txt"]);
}

#[test]
fn a_download_that_becomes_a_folder_is_exported_again() {
    let (content, out) = (Content::fixture(), Content::empty());
    content.write("files/prices", "Old").export_to(&out).assert_passed();
    content.remove("files").write("files/prices/new.txt", "New").export_to(&out).assert_passed();
    assert_eq!(out.read("files/prices/new.txt"), "New");
}

#[test]
fn a_foreign_file_in_the_way_stops_it_before_anything_is_written() {
    let out = Content::empty();
    let outcome = Content::fixture().export_to(out.write("robots.txt", "mine"));
    assert_has(&outcome.assert_failed().stderr, "robots.txt was not written by an export");
    assert_eq!((out.files().len(), out.read("robots.txt")), (1, "mine".into()));
}

#[test]
fn it_never_writes_through_a_link_put_in_place_of_its_own_file() {
    let ((content, out), elsewhere) = (exported(), Content::empty());
    elsewhere.write("robots.txt", "mine");
    out.remove("robots.txt");
    std::os::unix::fs::symlink(elsewhere.path("robots.txt"), out.path("robots.txt")).unwrap();
    assert_has(
        &content.export_to(&out).assert_failed().stderr,
        "robots.txt was not written by an export",
    );
    assert_eq!(elsewhere.read("robots.txt"), "mine");
}

#[test]
fn a_damaged_record_cannot_make_it_delete_outside_the_folder() {
    let ((content, out), elsewhere) = (exported(), Content::empty());
    let name = elsewhere.write("kept", "mine").dir().rsplit('/').next().unwrap();
    out.append(".locksmith-export", &format!("../{name}/kept\n{}/kept\n", elsewhere.dir()));
    content.export_to(&out).assert_passed();
    assert_eq!(elsewhere.read("kept"), "mine");
}

#[test]
fn it_recovers_from_running_out_of_room() {
    let (content, out) = exported();
    content.edit("blog/salt.md", "title = \"", "title = \"New: ");
    // A cap on each file's size fails a write part-way, as a full disk does: first the record's, then a page's.
    for (blocks, failed) in [(1, ".locksmith-export"), (32, "404.html")] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
        let mut capped = Command::new("sh");
        capped.args(["-c", &script, "sh"]).arg(binary().get_program());
        capped.args(["export", "--data", content.dir(), "--out", out.dir()]);
        assert_has(&Outcome::of(&mut capped).assert_failed().stderr, failed);
    }
    let fresh = Content::empty();
    for folder in [&out, &fresh] {
        content.export_to(folder).assert_passed();
    }
    assert_eq!((out.files(), out.read("404.html")), (fresh.files(), fresh.read("404.html")));
}

#[test]
fn it_refuses_to_write_among_the_content_by_any_name() {
    let (content, links) = (Content::fixture(), Content::empty());
    std::os::unix::fs::symlink(content.dir(), links.path("site")).unwrap();
    let before = content.files();
    let export = |out: &str| {
        run(&["export", "--data", content.dir(), "--out", links.path(out).to_str().unwrap()])
    };
    for out in [content.dir(), "site", "site/new/..", "site/files/public"] {
        assert_has(&export(out).assert_failed().stderr, "is the content folder");
    }
    assert_eq!(content.files(), before);
    export("site/public").assert_passed();
}
