//! What a small locksmith's WordPress site usually holds.

use super::{Move, export, item};
use crate::support::{Content, assert_has, assert_lacks};

const PICTURE: &str = r#"<img src="/wp-content/uploads/2021/03/van.png" alt="">"#;

fn with_uploads(moving: &Move) -> String {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(60, 40).write_to(&mut png, image::ImageFormat::Png).unwrap();
    moving.old.write("uploads/2021/03/van.png", png.get_ref());
    moving.old.write("uploads/2021/03/codes.pdf", "%PDF-1.4");
    let uploads = moving.old.path("uploads");
    let outcome = moving.import("old.xml", &["--uploads", uploads.to_str().unwrap()]);
    outcome.assert_passed().stdout.clone()
}

#[test]
fn usual_pages_and_a_themes_own_types_lead_to_the_sites_own_or_become_pages() {
    let pages = [
        ("page", "about-us", "Two of us.", "/about"),
        ("page", "privacy-policy", "We keep little.", "/privacy"),
        ("page", "testimonials", "[review_slider]", "/reviews"),
        ("page", "get-a-quote", "[contact-form-7 id=\"4\"]", "/contact"),
        ("service", "service/lockout", "We let you in.", "/services/lockouts"),
        ("service", "service/safes", "We open safes.", "/safes"),
        ("avada_faq", "faq/how-soon", "Within the hour.", "/how-soon"),
    ];
    let moving = Move::into_starter();
    let towns = moving.site.files();
    let town = towns.iter().find_map(|it| it.strip_prefix("locations/")?.strip_suffix(".toml"));
    let town = town.unwrap();
    let (old, new) = (format!("area/locksmith-in-{town}"), format!("/locations/{town}"));
    let pages = [&pages[..], &[("location", &old, "We are near.", &new)]].concat();
    let items = pages.iter().zip(1..).map(|(it, id)| item(it.0, id, it.1, it.1, it.2));
    moving.bring("old.xml", export(&items.collect::<String>()));
    assert_has_all(&moving.site.read("pages/lockout-old.md"), &["draft = true", "We let you in."]);
    let server = moving.site.serve();
    for (_, from, _, to) in pages {
        assert_eq!(server.get(&format!("/{from}/")).header("location"), Some(to), "{from}");
        assert_eq!(server.get(to).status, 200, "{to}");
    }
    assert_has_all(&server.page("/safes"), &["We open safes."]);
}

#[test]
fn a_post_that_is_only_a_missing_picture_waits_as_a_draft() {
    let moving = Move::into_starter();
    let old =
        export(&(item("post", 1, "van", "Van", PICTURE) + &item("post", 2, "b", "B", "Oil.")));
    let report = moving.bring("old.xml", &old);
    assert_lacks(&report, "leads nowhere");
    assert_has(&report, "the old feed (/feed/)");
    assert_has_all(
        &moving.site.read("blog/van.md"),
        &["draft = true", "Missing picture: `van.png`"],
    );
    let server = moving.site.serve();
    assert_eq!(server.get("/van/").header("location"), Some("/blog"));
    let before = moving.state();
    moving.bring("old.xml", &old);
    assert!(moving.state() == before);

    with_uploads(&moving);
    assert_has_all(&moving.site.read("blog/van.md"), &["](van.png)"]);
    moving.site.edit("blog/van.md", "draft = true", "");
    assert_eq!(moving.site.serve().get("/van/").header("location"), Some("/blog/van"));
}

#[test]
fn nothing_of_a_private_post_is_exported() {
    let body = format!("Hushed. {PICTURE} <a href='/wp-content/uploads/2021/03/codes.pdf'>All</a>");
    let ending = |more: &str| {
        format!("<category domain=\"category\" nicename=\"hushed\">Hushed</category>{more}</item>")
    };
    let items = [
        item("post", 1, "hushed-a", "Hushed A", &body)
            .replace(">publish<", ">private<")
            .replace("</item>", &ending("")),
        item("post", 2, "hushed-b", "Hushed B", &body)
            .replace("</item>", &ending("<wp:post_password>x</wp:post_password>")),
        item("service", 3, "hushed-c", "Hushed C", &body).replace(">publish<", ">private<"),
        item("post", 4, "open", "Open", "See <a href='/hushed-b/'>this</a>."),
    ];
    let (moving, out) = (Move::into_starter(), Content::empty());
    moving.old.write("old.xml", export(&items.concat()));
    assert_has_all(&with_uploads(&moving), &["1 imported, 2 kept as drafts"]);
    moving.site.export_to(&out).assert_passed();
    assert_has_all(&out.read("blog/open.html"), &["See this."]);
    for name in out.files() {
        let text = String::from_utf8_lossy(&std::fs::read(out.path(&name)).unwrap()).to_lowercase();
        assert_lacks_all(&text, &["hushed"]);
        assert_lacks_all(&name, &["hushed", "/van.", "/van-", "codes"]);
    }
}

#[test]
fn an_excerpt_is_made_of_sentences() {
    let body =
        "https://video.example/1\n\n<strong>The risk</strong>\nCheap locks snap\n\nFit better.";
    let moving = Move::into_starter();
    moving.bring("old.xml", export(&item("post", 1, "snap", "Snapping", body)));
    assert_has_all(
        &moving.site.read("blog/snap.md"),
        &["excerpt = \"Cheap locks snap. Fit better.\""],
    );
}

#[test]
fn a_long_report_gives_a_shared_note_once_and_ends_with_what_to_mend_first() {
    let body = format!("{PICTURE} Words.<form></form>");
    let post = |id| item("post", id, &format!("post-{id}"), &format!("Post {id}"), &body);
    let old = export(&((1..=12).map(post).collect::<String>() + &item("page", 13, "x", "X", "")));
    let report = Move::into_starter().bring("old.xml", old);
    assert_eq!(report.matches("a form was left out").count(), 1, "{report}");
    assert_has_all(
        report.split_once("Of those, start with").unwrap().1,
        &["lead nowhere (3)", "forms that were left out (12)", "missing pictures (12)"],
    );
}

#[track_caller]
fn assert_has_all(text: &str, wanted: &[&str]) {
    wanted.iter().for_each(|part| assert_has(text, part));
}

#[track_caller]
fn assert_lacks_all(text: &str, unwanted: &[&str]) {
    unwanted.iter().for_each(|part| assert_lacks(text, part));
}
