use crate::support::{Content, Outcome, assert_has, binary, run};

#[test]
fn each_starter_is_written_whole_checks_clean_and_never_overwrites() {
    for name in ["sole-trader", "branches", "auto", "shop"] {
        let content = Content::empty();
        run(&["init", content.dir(), "--starter", name]).assert_passed();
        let original = Content::copy_of(&format!("{}/starters/{name}", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(content.files(), original.files());
        assert_eq!(content.check().assert_passed().stderr, "", "{name}");

        let taken = Content::empty();
        taken.write("wording.toml", "mine");
        let refused = run(&["init", taken.dir(), "--starter", name]);
        assert_has(&refused.assert_failed().stderr, "init never overwrites");
        assert_eq!((taken.files().len(), taken.read("wording.toml")), (1, "mine".into()));
    }
}

#[test]
fn an_unknown_starter_is_refused_with_the_known_ones() {
    let content = Content::empty();
    let outcome =
        Outcome::of(binary().args(["init", content.dir()]).env("LOCKSMITH_STARTER", "van"));
    assert_eq!((outcome.code, content.files().len()), (2, 0));
    assert_has(&outcome.stderr, "sole-trader, branches, auto, shop");
}

#[test]
fn a_menus_link_to_an_empty_section_waits_until_it_has_something() {
    for starter in ["sole-trader", "branches", "auto", "shop"] {
        let content = Content::empty();
        run(&["init", content.dir(), "--starter", starter]).assert_passed();
        content.append(
            "wording.toml",
            "\n[[footer_menu]]\nname = 'Praise'\nlink = '/Reviews/?rating=5'\n",
        );
        let reviews = content.read("reviews.csv");
        assert_eq!(content.remove("reviews.csv").check().assert_passed().stderr, "", "{starter}");
        let has_link = || content.serve().page("/").to_lowercase().contains("\"/reviews");
        assert!(!has_link(), "{starter}");

        content.write("redirects.csv", "from,to\n/reviews,https://reviews.example.com/\n");
        assert!(has_link(), "{starter}");
        content.remove("redirects.csv").write("reviews.csv", reviews);
        assert!(has_link(), "{starter}");
    }
}
