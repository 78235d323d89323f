//! What came is what the report says came.

use super::wordpress::{assert_has, assert_lacks, attachment, meta, with};
use super::{Move, export, item};
use crate::support::run;

const DRAWING: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'/>";

fn page(id: usize, slug: &str, body: &str) -> String {
    item("page", id, slug, slug, body)
}

fn bring_with_uploads(moving: &Move, export: &str) -> String {
    moving.old.write("old.xml", export).write("uploads/2021/03/van.svg", DRAWING);
    let uploads = moving.old.write("uploads/2021/03/fees.pdf", "%PDF-1.4").path("uploads");
    let outcome = moving.import("old.xml", &["--uploads", uploads.to_str().unwrap()]);
    moving.site.check().assert_passed();
    outcome.assert_passed().stdout.clone()
}

#[test]
fn text_for_screen_readers_goes_and_a_table_keeps_its_empty_cells() {
    let rows = "<tr><td>Boards</td><td></td><td>Yes</td></tr><tr><td>Copies</td><td>Yes</td><td></td></tr>";
    let head = "<tr><td><b>Job</b></td><td><b>Day</b></td><td><b>Night</b></td></tr>";
    let items = [
        page(
            1,
            "jobs",
            r#"<p><span class="v6-visually-hidden">View it full size</span>A gate.</p>"#,
        ),
        page(2, "headed", &format!("<table>{head}{rows}</table>")),
        page(3, "bare", &format!("<table>{rows}</table>")),
    ];
    let moving = Move::into_starter();
    assert_has(&moving.bring("old.xml", export(&items.concat())), &["3 imported", " 0 to look at"]);
    assert_lacks(&moving.site.read("pages/jobs.md"), &["full size"]);
    let server = moving.site.serve();
    assert_has(&server.page("/headed"), &["Night</th>"]);
    for path in ["/headed", "/bare"] {
        assert_has(&server.page(path), &["<td>Boards</td><td></td><td>Yes</td>"]);
    }
}

#[test]
fn a_pages_featured_image_comes_and_a_background_is_named() {
    let body = r#"<div style="background:url(/up/wall.jpg)">We fit gate locks.</div>"#;
    let items = with(page(1, "gates", body), &meta("_thumbnail_id", "2"))
        + &with(
            attachment(2, 1, "photo", "van.svg"),
            &meta("_wp_attachment_image_alt", "A [red] van"),
        );
    let moving = Move::into_starter();
    assert_has(&bring_with_uploads(&moving, &export(&items)), &["come with it: wall.jpg."]);
    assert_has(&moving.site.serve().page("/gates"), &["alt=\"A [red] van\""]);
}

#[test]
fn wordpress_coms_documents_come_and_its_videos_are_noted() {
    let link = |name| {
        format!(r#"<a href="https://old.files.wordpress.com/2021/03/{name}.pdf">{name}</a> "#)
    };
    let body = link("fees") + &link("gone") + "[wpvideo Zz99]";
    let moving = Move::into_starter();
    let report = bring_with_uploads(
        &moving,
        &export(&page(1, "papers", &body)).replace("old.example", "old.wordpress.com"),
    );
    assert_has(
        &report,
        &["[wpvideo]", "still links to https://old.files.wordpress.com/2021/03/gone.pdf"],
    );
    assert_has(&moving.site.read("pages/papers.md"), &["[fees](/files/fees.pdf)"]);
    assert_lacks(&moving.site.read("pages/papers.md"), &["wpvideo"]);
}

#[test]
fn what_was_kept_out_of_search_stays_out() {
    let items = [
        with(page(1, "thanks", "Sent."), &meta("_yoast_wpseo_meta-robots-noindex", "1")),
        with(
            item("post", 2, "trade", "Trade", "Terms."),
            &meta("rank_math_robots", r#"a:1:{i:0;s:7:"noindex";}"#),
        ),
        with(
            page(3, "sheds", "Hasps."),
            &(meta("_aioseo_title", "#post_title #separator_sa secured")
                + &meta("_yoast_wpseo_meta-robots-noindex", "2")),
        ),
    ];
    let moving = Move::into(crate::go_live::live());
    moving.bring("old.xml", export(&items.concat()));
    let server = moving.site.serve();
    let sitemap = server.get("/sitemap.xml").text().to_owned();
    for (path, is_out) in [("/thanks", true), ("/blog/trade", true), ("/sheds", false)] {
        assert_eq!(server.page(path).contains(r#"content="noindex""#), is_out, "{path}");
        assert_eq!(sitemap.contains(&format!("{path}<")), !is_out, "{path}");
    }
    assert_has(&server.page("/sheds"), &["<title>sheds - secured<"]);
}

#[test]
fn wordpresss_own_samples_are_drafts() {
    let items = item(
        "post",
        1,
        "hello-world",
        "Hello",
        "<p>Welcome to WordPress. This is your first post.</p>",
    ) + &page(2, "sample-page", "This is an example page. It will stay in one place.");
    assert_has(
        &Move::into_starter().bring("old.xml", export(&items)),
        &["0 imported, 2 kept as drafts"],
    );
}

#[test]
fn a_collection_of_data_is_not_published_and_files_that_are_not_read_are_named() {
    let moving = Move::into_starter();
    moving
        .old
        .write("astro.config.mjs", "")
        .write("package.json", "{}")
        .write("src/content/blog/hinges.json", "{}");
    moving
        .old
        .write("src/content/praise/a.md", "---\ndate: 2021-03-04\ncategory: homes\n---\nQuick.");
    moving.old.write("src/content/asked/a.md", "---\nquestion: Do you open old safes?\n---\nYes.");
    let report = moving.import("", &[]).assert_passed().stdout.clone();
    assert_has(&report, &["0 imported, 2 kept as drafts", "hinges.json", "Do you open old safes?"]);
    assert_lacks(&report, &["package.json"]);
}

#[test]
fn a_long_report_fits_one_screen_and_is_kept_whole() {
    let tags = (0..700).map(|n| format!("<wp:tag><wp:tag_name>Tag {n}</wp:tag_name></wp:tag>"));
    let posts = (1..=9)
        .map(|id| item("post", id, &format!("p{id}"), &format!("P{id}"), "Words.<form></form>"));
    let moving = Move::into_starter();
    let old =
        moving.old.write("old.xml", export(&tags.chain(posts).collect::<String>())).path("old.xml");
    let full = moving.import("old.xml", &["--dry-run"]).assert_passed().stdout.clone();
    assert_has(&full, &["Tag 699"]);

    let outcome = run(&["import", old.to_str().unwrap(), "--data", moving.site.dir()]);
    let brief = &outcome.assert_passed().stdout;
    assert!(brief.lines().count() <= 24, "{brief}");
    assert_has(
        brief,
        &["To do first\n  blog/p1.md, and 8 more like it\n    a form", "Left out: tag (700)"],
    );
    let (_, path) = outcome.stderr.trim().rsplit_once(" is in ").unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), full);
    std::fs::remove_file(path).unwrap();
}
