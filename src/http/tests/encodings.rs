use super::App;
use crate::testing::{eventually, html, sample};

#[test]
fn the_highest_weight_wins_and_brotli_wins_a_tie() {
    let app = App::shared();
    for (accepted, chosen) in [
        ("gzip, deflate, br, zstd", Some("br")),
        ("GZIP", Some("gzip")),
        ("br;q=0.5, gzip;q=0.8", Some("gzip")),
        ("br ; Q=0, *", Some("gzip")),
        ("*", Some("br")),
        ("gzip;q=0.5, identity", None),
        ("br;q=0, gzip;q=0.000", None),
        ("br;q=high", None),
        ("deflate", None),
        ("", None),
    ] {
        // A cached page, a fresh render and a file each choose for themselves.
        for target in ["/", "/blog?q=key", "/sitemap.xml"] {
            let response = app.request("GET", target, &[&format!("Accept-Encoding: {accepted}")]);
            assert_eq!(response.header("content-encoding"), chosen, "{accepted} at {target}");
            assert_eq!(response.header("vary"), Some("accept-encoding"));
        }
    }
}

#[test]
fn a_cached_page_is_recompressed_to_fewer_bytes_with_the_same_text() {
    let app = App::of(&sample());
    let get = || app.request("GET", "/locations/leeds", &["Accept-Encoding: br"]);
    let streamed = get();
    let quick_size = streamed.chunks.concat().len();
    eventually("the best copy is served", || get().chunks.concat().len() < quick_size * 95 / 100);
    assert_eq!(get().text(), streamed.text());
    assert_eq!(app.page("/locations/leeds"), streamed.text());
}

#[test]
fn scripts_are_compressed_and_the_font_is_not_compressed_twice() {
    let app = App::shared();
    let home = app.page("/");
    let get = |target: &str| app.request("GET", target, &["Accept-Encoding: gzip"]);
    let script = get(&html::app_chunk(&home));
    assert_eq!(script.header("content-encoding"), Some("gzip"));
    assert_eq!(script.text(), app.page(&html::app_chunk(&home)));
    let font = get(&html::only(&home, r#"href="(/assets/[^"]+\.woff2)""#));
    assert_eq!((font.status, font.header("content-encoding")), (200, None));
}
