use crate::support::{Content, SAMPLE_PHONE, Server, assert_has, assert_lacks, html, run};
use std::collections::BTreeSet;

#[test]
fn init_writes_a_folder_that_gives_the_built_in_site() {
    let content = Content::sample();
    assert_eq!(content.serve().version(), Server::start().version());
    assert_has(&content.read("site.toml"), "# Every call button dials this.");
}

#[test]
fn init_never_overwrites_and_then_writes_nothing() {
    let folder = Content::empty();
    folder.write("wording.toml", "mine");
    assert_has(&run(&["init", folder.dir()]).assert_failed().stderr, "wording.toml already exists");
    assert_eq!((folder.files().len(), folder.read("wording.toml")), (1, "mine".into()));
}

#[test]
fn one_edit_to_each_fact_changes_every_page() {
    let content = Content::sample();
    let old_logo =
        html::page_data(&content.serve().page("/"))["site"]["brand"]["logo"]["src"].take();
    content
        .edit("site.toml", SAMPLE_PHONE, "0113 496 0999")
        .edit("site.toml", "day = 75", "day = 771")
        .edit("site.toml", "Latch & Lantern Locksmiths", "Bolt Brothers")
        .edit("site.toml", "\"logo.svg\"", "\"mark-guild.svg\"")
        .edit("site.toml", "#0f4c5c", "#402060");
    for (_, page) in content.serve().pages() {
        let old = [SAMPLE_PHONE, "8081570247", "£75", "Lantern Locksmiths", "#0f4c5c"];
        old.iter().chain(&old_logo.as_str()).for_each(|fact| assert_lacks(&page, fact));
        for fact in ["tel:+441134960999", "Bolt Brothers", "--brand:#402060", "/images/logo-"] {
            assert_has(&page, fact);
        }
    }
}

#[test]
fn an_edited_fact_reaches_prose_and_json_ld() {
    let content = Content::fixture();
    content.edit("site.toml", "496 0001", "496 0999").edit("site.toml", "day = 61", "day = 771");
    let server = content.serve();
    assert_has(&html::words(&server.page("/about")), "; 0113 496 0999;");
    let data = html::json_ld(&server.page("/")).to_string();
    assert_has(&data, "+441134960999");
    assert_has(&data, "£771");
}

#[test]
fn a_new_service_city_or_article_is_one_new_file() {
    let content = Content::fixture();
    let article =
        "+++\ntitle = 'Fog'\nexcerpt = 'Damp.'\ndate = 2025-05-01\ncategory = 'advice'\n+++\nWait.";
    content
        .write(
            "services/safes.toml",
            "title = 'Safes'\ncategory = 'marine'\ndescription = 'Heavy.'",
        )
        .write("locations/Ynys Môn.toml", "name = 'Ynys Môn'\ndescription = 'An island.'")
        .write("blog/fog.md", article);
    let server = content.serve();
    for (path, heading, list) in [
        ("/services/safes", "Safes", "/services/category/marine-work"),
        ("/locations/ynys-mon", "Locksmith in Ynys Môn", "/locations"),
        ("/blog/fog", "Fog", "/blog"),
    ] {
        assert_eq!(html::heading(&server.page(path)), heading);
        assert!(html::local_links(&server.page(list)).contains(&path.into()), "{path}");
        assert!(server.paths().contains(&path.into()), "{path}");
    }
}

/// Follows every link from the home page, and gives the addresses that it reached.
fn crawl_for_dead_links_and_empty_blocks(server: &Server) -> BTreeSet<String> {
    const EMPTY_BLOCK: &str = concat!(
        r"(<(?:ul|ol|dl|p|h[1-3]|section|nav|tbody|div)(?: [^>]*)?></\w+>",
        r"|<h2[^>]*>[^<]*</h2>(?:</div>)*</section>|>(?:undefined|null|NaN)<)"
    );
    let (mut seen, mut waiting) = (BTreeSet::new(), vec!["/".to_owned()]);
    while let Some(target) = waiting.pop() {
        if !seen.insert(target.clone()) {
            continue;
        }
        let response = server.get(&target);
        assert_eq!(response.status, 200, "{target}");
        if response.header("content-type").unwrap().starts_with("text/html") {
            let page = response.text();
            assert_eq!(html::all(&html::body(&page), EMPTY_BLOCK), [""; 0], "{target}");
            waiting.extend(html::local_links(&page));
        }
    }
    seen
}

#[test]
fn the_sample_site_has_no_dead_link_or_empty_block() {
    let reached = crawl_for_dead_links_and_empty_blocks(&Server::start());
    assert!(reached.contains("/reviews?page=17"));
}

#[test]
fn a_firm_with_one_city_three_services_and_no_reviews_or_blog_gets_a_whole_site() {
    let content = Content::sample();
    content.remove("blog").remove("reviews.csv").remove("locations").remove("services");
    content.write("locations/york.toml", "name = 'York'\ndescription = 'Inside the walls.'");
    for name in ["keys", "locks", "safes"] {
        let service =
            format!("title = '{name}'\ncategory = 'essential'\ndescription = 'Done well.'");
        content.write(&format!("services/{name}.toml"), service);
    }
    let server = content.serve();
    let reached = crawl_for_dead_links_and_empty_blocks(&server);
    assert!(server.paths().iter().all(|path| reached.contains(path)));
    assert_eq!(["/blog", "/reviews"].map(|path| server.get(path).status), [404, 404]);
}

#[test]
fn the_three_required_files_alone_make_a_whole_site() {
    let content = Content::fixture();
    for name in
        ["blog", "locations", "services", "pages", "reviews.csv", "redirects.csv", "faqs.toml"]
    {
        content.remove(name);
    }
    content.write("wording.toml", "headline = 'Hello'\nintroduction = 'We fix locks.'");
    assert!(crawl_for_dead_links_and_empty_blocks(&content.serve()).contains("/contact"));
}
