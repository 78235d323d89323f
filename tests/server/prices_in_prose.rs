use crate::support::{Content, assert_has, html};

#[test]
fn a_starting_price_never_reads_as_fixed_and_says_nothing_twice() {
    let cases = [
        ("Boats cost @ today.", "Boats cost from £43 per hatch today."),
        ("Yachts start from **@** *per hatch*.", "Yachts start from £43 per hatch."),
        ("Barges [start at](/contact)\n@ a hatch.", "Barges start at £43 a hatch."),
        ("| Job | Price |\n|-|-|\n| From Whitby | @ |", "From £43 per hatch"),
        ("| Punt | @ | per hatch |\n|-|-|-|", "PuntFrom £43per hatch"),
        ("## Dinghies from @\n\n[Back](#dinghies-from-43)", "Dinghies from £43 per hatch"),
        ("The rate is {{price.day}}.", "The rate is £61."),
    ];
    let content = Content::fixture();
    for (typed, _) in cases {
        content.append("pages/about.md", &format!("\n\n{}", typed.replace('@', "{{price.boat}}")));
    }
    content.edit("wording.toml", "With you in", "Hatches cost {{price.boat}}. With you in");
    content.check().assert_passed();
    let server = content.serve();
    let words = html::words(&server.page("/about"));
    cases.iter().for_each(|(_, shown)| assert_has(&words, shown));
    assert_has(&server.page("/"), "Hatches cost from £43 per hatch.");
}
