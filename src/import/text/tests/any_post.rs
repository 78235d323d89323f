//! For generated posts, the visible words survive and the result loads with no warning.

use super::{converted, loaded, visible};
use crate::import::found::Body;
use crate::import::text::{line::escape, one_line};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const AWKWARD: &str = r#"lock Môn £70 鍵 it's “so” * ** _ __ ` ``` ~ ~~ # ## - -- --- + 1. 2) > < <b> <!-- & &amp; &#35;
    \ | |-- :-: ::: = == ! [ ] ( ) [x] [^1] [a]: ](/a) { } {{ }} {{phone}} {{braces}} {#a}x $ " +++ https://a.example/b_c a@b.example"#;

/// Some HTML, and what a visitor reads in it.
type Sample = (String, String);

fn join(parts: Vec<Sample>) -> Sample {
    parts.into_iter().unzip()
}

fn words() -> impl Strategy<Value = Sample> {
    let word = (
        select(Vec::from_iter(AWKWARD.split_whitespace())),
        select(&["", " ", " ", "\n", "\u{a0}"][..]),
    );
    let word = word.prop_map(|(word, gap)| {
        (escape(word) + &gap.replace('\u{a0}', "&nbsp;"), format!("{word}{gap}"))
    });
    vec(word, 1..4).prop_map(join)
}

fn inside(
    inner: impl Strategy<Value = Sample>,
    wrappers: &'static [(&str, &str, &str)],
) -> impl Strategy<Value = Sample> {
    (vec(inner, 1..3).prop_map(join), select(wrappers)).prop_map(
        |((html, text), (open, close, gap))| {
            (format!("{open}{html}{close}"), format!("{gap}{text}{gap}"))
        },
    )
}

fn post() -> impl Strategy<Value = Sample> {
    let inline = words().prop_recursive(3, 12, 2, |inner| {
        inside(
            inner,
            &[
                ("<b>", "</b>", ""),
                ("<em>", "</em>", ""),
                ("<code>", "</code>", ""),
                ("<span class=x>", "</span><!-- note -->", ""),
                ("<a href='https://a.example/a (b)'>", "</a>", ""),
                ("<a href='javascript:x()'>", "</a><script>x()</script>", ""),
                (" <del>", "</del> ", " "),
                ("<br>", "<br>", " "),
                (" <img src=van.jpg alt='[a] *b* {{c}} \\'>", " ", " "),
            ],
        )
    });
    let block = inside(
        inline,
        &[
            ("<p>", "</p>", " "),
            ("<div>", "</div>", " "),
            ("<h1>", "</h1>", " "),
            ("<h4>", "</h4>", " "),
            ("<pre>\n", "</pre>", " "),
            ("<table><tr><th>", "</th></tr></table>", " "),
        ],
    );
    let nested = block.prop_recursive(3, 8, 2, |inner| {
        inside(
            inner,
            &[
                ("<blockquote>", "</blockquote>", " "),
                ("<ul><li>", "</li></ul>", " "),
                ("<ol start=3><li>", "</li></ol>", " "),
                ("<table><tr><td>", "</td></tr></table>", " "),
            ],
        )
    });
    vec(nested, 1..6).prop_map(join)
}

#[test]
fn the_words_of_any_post_survive_and_it_loads() {
    let config = Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&post(), |(html, text)| {
        let markdown = converted(Body::Html(html)).markdown;
        let (title, page) = loaded(&text, &markdown);
        prop_assert_eq!(title, one_line(&text));
        prop_assert_eq!(visible(&page), one_line(&text), "{}", markdown);
        // The same post, as a site generator would have held it.
        let again = converted(Body::Markdown(markdown.replace("{{braces}}", "{{"))).markdown;
        prop_assert_eq!(visible(&loaded("Old", &again).1), one_line(&text), "{}", again);
        Ok(())
    });
    outcome.unwrap();
}
