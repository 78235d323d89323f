use crate::support::{Content, Server, assert_has, html, run};
use serde_json::Value;

fn matching(server: &Server, pattern: &str) -> Vec<String> {
    html::all(
        &server.paths().join("\n"),
        &format!("(?m)^({})$", pattern.replace('*', "[a-z0-9-]+")),
    )
}

fn data_of(server: &Server, path: &str) -> Value {
    html::page_data(&server.page(path))["page"]["data"].take()
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn it_passes_check_without_a_warning() {
    let outcome = run(&["check"]);
    assert_eq!(outcome.assert_passed().stderr, "");
    assert_has(&outcome.stdout, "sample mode");
}

#[test]
fn it_has_every_kind_of_page_in_the_agreed_numbers() {
    let server = Server::start();
    for (pattern, expected) in [
        ("/services/category/*", 7),
        ("/services/*", 30),
        ("/locations/*", 30),
        ("/locations/*/*", 18),
        ("/blog/*", 30),
        // The other two have one article each, so the sitemap leaves them out.
        ("/blog/category/*", 2),
        (r"/reviews(?:\?page=*)?", 17),
        ("/(?:about|privacy|terms)", 3),
    ] {
        assert_eq!(matching(&server, pattern).len(), expected, "{pattern}");
    }
    let reviews = data_of(&server, "/reviews");
    assert_eq!(count(&reviews["faqs"]), 5);
    let searched = server.page(&format!("/_data/{}/search/reviews.json", server.version()));
    assert_eq!(count(&serde_json::from_str(&searched).unwrap()), 16);
    assert_eq!(data_of(&server, "/blog/category/expert-advice")["results"]["total"], 26);
}

#[test]
fn every_service_is_written_in_full() {
    let content = Content::sample();
    for name in content.files().iter().filter(|name| name.starts_with("services/")) {
        let service: toml::Table = content.read(name).parse().unwrap();
        let length = |field: &str| service[field].as_array().unwrap().len();
        assert_eq!((length("features"), length("related")), (6, 3), "{name}");
        assert!((3..=4).contains(&length("faq")), "{name}");
        assert!(service.contains_key("about") && service.contains_key("call_to_action"), "{name}");
    }
}

#[test]
fn every_city_has_postcodes_nearby_areas_and_text() {
    let server = Server::start();
    for path in matching(&server, "/locations/*") {
        let data = data_of(&server, &path);
        assert!(count(&data["city"]["postcodeAreas"]) > 0 && count(&data["nearby"]) > 0, "{path}");
        assert!(data["city"]["aboutHtml"].is_string(), "{path}");
    }
}

#[test]
fn every_article_has_300_words_or_more() {
    let server = Server::start();
    for path in matching(&server, "/blog/*") {
        let body =
            format!("<body>{}", data_of(&server, &path)["post"]["bodyHtml"].as_str().unwrap());
        assert!(html::words(&body).split(' ').count() >= 300, "{path}");
    }
}
