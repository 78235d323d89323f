use super::App;
use crate::testing::html;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Pieces of real addresses, so that cases get past the router, mixed with awkward ones.
const PIECES: &str = "/ / / // \\ .. . % %00 %0D%0A %2F %5C %FF %E2%80%A8 %F0%9F%94%91 %ED%A0%80 \
    é + @ : ; ' $& $' %60 ( [ * services locations london blog category tag reviews contact About \
    assets _data constructor __proto__ other.example 0 2 17 1e9 99999999999999999999 \
    %3Cinjected%3E %22injected=%22 %3C/script%3E %3C!-- \"injected=\"";
const STARTS: &str =
    "/ // /services/ /services/category/ /locations/ /locations/london/ /blog/tag/";
const PAGES: &str = "/blog /locations /reviews /contact /blog/category/expert-advice /Reviews/ //";

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(words.split_whitespace().collect::<Vec<_>>())
}

fn junk() -> impl Strategy<Value = String> {
    let piece = prop_oneof![4 => one_of(PIECES).prop_map(String::from), 1 => "%[0-9A-F]{2}|[!-~]"];
    prop::collection::vec(piece, 0..4).prop_map(|pieces| pieces.concat())
}

fn target() -> impl Strategy<Value = String> {
    let path = prop_oneof![
        (one_of(STARTS), junk()).prop_map(|(start, rest)| format!("{start}{rest}")),
        one_of(PAGES).prop_map(String::from),
    ];
    let pair = (one_of("q q page rating show subject other"), junk());
    let pairs = prop::collection::vec(pair.prop_map(|(name, text)| format!("{name}={text}")), 0..3);
    let target = (path, pairs).prop_map(|(path, pairs)| format!("{path}?{}", pairs.join("&")));
    target.prop_filter("hyper refuses it", |target| target.parse::<axum::http::Uri>().is_ok())
}

#[test]
fn no_address_gives_a_5xx_an_off_site_redirect_or_unescaped_input() {
    let app = App::shared();
    let home = url::Url::parse("https://site.example/").unwrap();
    let config = Config {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&target(), |target| {
        let response = app.get(&target);
        match response.status {
            301 => {
                let next = home.join(response.header("location").unwrap()).unwrap();
                prop_assert_eq!(next.origin(), home.origin());
            }
            200 | 404 => {
                let page = response.text();
                html::assert_intact(&page);
                prop_assert!(!page.contains("<injected"));
                let markup = page.split(r#"id="page-data""#).next().unwrap();
                prop_assert!(!markup.contains("\"injected="));
            }

            status => prop_assert!(false, "status {status}"),
        }
        Ok(())
    });
    outcome.unwrap();
}
