//! What an export writes for static hosts. `e2e/slow/cloudflare.spec.ts` has a host act on it.

use crate::redirects::{rows, with_rows};
use crate::support::{Content, assert_has, assert_lacks};

/// `_redirects`, and the warnings.
fn exported(content: &Content) -> (String, String) {
    let out = Content::empty();
    let outcome = content.export_to(&out);
    outcome.assert_passed();
    (out.read("_redirects"), outcome.stderr)
}

#[test]
fn wildcards_come_last_and_an_ordinary_site_passes_no_limit() {
    let (rules, warnings) = exported(&with_rows("/blog/*,/blog\n/blog/old/*,/about\n/zoo,/about"));
    assert!(rules.starts_with("/blog/ /blog/ 200\n"), "{rules}");
    assert_has(&rules, "/blog/salt /blog/salt 200\n");
    assert!(
        rules.ends_with("/zoo/ /about 301\n/blog/old/* /about 301\n/blog/* /blog 301\n"),
        "{rules}"
    );
    assert_lacks(&warnings, "limit");
}

#[test]
fn each_limit_that_is_passed_is_named() {
    let plain = rows(2001, |n| format!("/old-{n}.html,/about"));
    let wild = rows(101, |n| format!("/wild-{n}*,/about"));
    let content = with_rows(&format!("{plain}{wild}/{},/about\n/blog/*,/blog", "a".repeat(1000)));
    let (rules, warnings) = exported(&content);
    assert_has(&warnings, "_redirects passes Cloudflare Pages' limit of 2000 plain rules");
    assert_has(&warnings, "limit of 100 wildcard rules, with 101");
    assert_has(&warnings, "limit of 1000 characters in a rule");
    assert_has(&warnings, "/blog/* is left out, as it would hide pages");
    assert_lacks(&rules, "/blog/*");
}

#[test]
fn other_spellings_never_push_a_row_past_the_limit() {
    let (rules, warnings) = exported(&with_rows(&rows(1500, |n| format!("/old-{n},/about"))));
    assert_has(&warnings, "every row works as typed");
    let kept = rules.lines().take(2000).filter(|rule| rule.starts_with("/old-"));
    assert_eq!(kept.filter(|rule| !rule.contains("/ ")).count(), 1500);
}

#[test]
fn a_file_that_is_too_big_for_the_host_is_named() {
    let (_, warnings) = exported(Content::fixture().write("files/tour.mp4", vec![0; 26 << 20]));
    assert_has(&warnings, "files/tour.mp4 passes Cloudflare Pages' limit of 26214400 bytes");
}

#[test]
fn text_that_a_host_would_take_for_a_pattern_is_left_out() {
    let (rules, warnings) = exported(&with_rows("/:slug,/about\n/*/salt,/about"));
    for from in ["/:slug", "/*/salt"] {
        assert_has(&warnings, &format!("{from} has a `*` or `:name`"));
        assert_lacks(&rules, from);
    }
}

#[test]
fn jekyll_is_turned_off_unless_the_owner_has_done_so() {
    let (content, fresh, kept) = (Content::fixture(), Content::empty(), Content::empty());
    content.export_to(&fresh).assert_passed();
    content.export_to(kept.write(".nojekyll", "mine")).assert_passed();
    assert_eq!([fresh.read(".nojekyll"), kept.read(".nojekyll")], ["", "mine"]);
}
