use super::App;
use crate::testing::{SAMPLE_PHONE, assert_has, html};
use axum::body::Body;
use axum::http::{Request, Version};

#[test]
fn an_address_may_be_8192_bytes() {
    let app = App::shared();
    let of_length = |length: usize| app.get(&format!("/?a={}", "x".repeat(length - 4)));
    assert_eq!((of_length(8192).status, of_length(8193).status), (200, 414));
    assert_has(&of_length(8193).text(), SAMPLE_PHONE);
}

#[test]
fn an_adverts_link_of_8000_bytes_gets_the_page_and_so_does_the_next_request() {
    let app = App::shared();
    let link = format!("/about?gclid={}", "x".repeat(8000 - 13));
    let page = app.page(&link);
    assert_eq!(page, app.page("/about"));
    let referer = format!("Referer: https://www.example.com{link}");
    let cookie = format!("Cookie: {}", "x".repeat(12_000));
    for target in [link, html::app_chunk(&page)] {
        assert_eq!(app.request("GET", &target, &[&referer, &cookie]).status, 200);
    }
}

#[test]
fn a_search_may_be_200_characters_however_many_bytes_they_take() {
    let app = App::shared();
    let of_length = |length| app.get(&format!("/blog?q={}", "%F0%9F%94%91".repeat(length)));
    assert_eq!((of_length(200).status, of_length(201).status), (200, 414));
    assert_has(&of_length(201).text(), "That search is too long.");
}

#[test]
fn headers_may_total_32_kb() {
    let app = App::shared();
    let status = |size| app.request("GET", "/", &[&format!("Cookie: {}", "x".repeat(size))]).status;
    assert_eq!((status(32_000), status(33_000)), (200, 431));
}

#[test]
fn a_request_names_one_host_unless_it_is_http_1_0() {
    let app = App::shared();
    for (version, hosts, status) in [
        (Version::HTTP_11, 0, 400),
        (Version::HTTP_11, 1, 200),
        (Version::HTTP_11, 2, 400),
        (Version::HTTP_10, 0, 200),
        (Version::HTTP_10, 2, 400),
    ] {
        let request = Request::get("/").version(version);
        let request = (0..hosts).fold(request, |request, _| request.header("host", "localhost"));
        let response = app.send(request.body(Body::empty()).unwrap());
        assert_eq!(response.status, status, "{version:?} with {hosts}");
        assert_has(&response.text(), SAMPLE_PHONE);
    }
}

#[test]
fn only_get_and_head_are_allowed() {
    let app = App::shared();
    for method in ["POST", "PUT", "DELETE", "OPTIONS"] {
        for target in ["/contact", "/healthz"] {
            let response = app.request(method, target, &[]);
            assert_eq!((response.status, response.header("allow")), (405, Some("GET, HEAD")));
            assert_has(&response.text(), SAMPLE_PHONE);
        }
    }
}
