//! A question is answered in the content, and asked again only when its sentence or fact changes.

use crate::editor::Editor;
use crate::go_live::live;
use crate::support::{Content, assert_has, assert_lacks, html};
use serde_json::{Value, json};

const ABOUT: &str = "pages/about.md";

/// Does as `check` says: pastes its indented lines at the end of `site.toml`.
fn confirm_all(content: &Content) {
    let report = content.check().stderr;
    let lines = Vec::from_iter(report.lines().filter(|line| line.starts_with("    ")));
    assert!(!lines.is_empty(), "{report}");
    content.append("site.toml", &format!("\n{}\n", lines.join("\n")));
}

fn asked(content: &Content) -> Vec<String> {
    html::all(&content.check().stderr, r"question: this says `([^`]*)`")
}

#[test]
fn the_printed_lines_answer_every_kind_of_question_and_are_never_public() {
    let content = live();
    let long = "very ".repeat(150);
    content.edit("site.toml", "18 months", "12 months").append(
        ABOUT,
        &format!(
            "\nWe charge £420 for a \"smart\" key, at O'Neill's \\\\ {{{{name}}}}.\nWe arrive\nin **5 minutes**.\n\n\
             We cover York. We charge no VAT. We give a lifetime guarantee. Our call-out fee is small.\n\n\
             Ring us on 0113 000 0009 or [here](tel:01130000008). We charge £9 {long} rarely.\n"
        ),
    );
    let outcome = content.check();
    assert_has(&outcome.assert_failed().stderr, "9 question(s) to answer");
    assert_lacks(&outcome.stderr, ": error");
    confirm_all(&content);
    assert_eq!(content.check().assert_passed().stderr, "");

    let out = Content::empty();
    assert_lacks(&content.export_to(&out).assert_passed().stderr, "question");
    for file in out.files() {
        let bytes = std::fs::read(out.path(&file)).unwrap_or_default();
        assert_lacks(&String::from_utf8_lossy(&bytes), "came with a starter");
    }
}

#[test]
fn a_confirmation_lapses_with_its_sentence_or_its_fact_and_nothing_else() {
    let content = live();
    let page = "+++\ntitle = 'Boats'\ndescription = 'Boats.'\n+++\n\
                We charge £99 for a boat lock on a ferry. We arrive in 5 minutes.";
    content.write("pages/boats.md", page);
    confirm_all(&content);
    content
        .remove("pages/boats.md")
        .write("pages/ferries.md", page.replace("We arrive", "\n\nHello. We arrive"));
    let gate = "[[prices.job]]\nid = 'gate'\nlabel = 'Gate'\namount = 57\n[[prices.job]]";
    content.edit("site.toml", "[[prices.job]]", gate).check().assert_passed();

    content.edit("site.toml", "amount = 43", "amount = 44");
    assert_eq!(asked(&content), ["£99"]);
    content.edit("site.toml", "amount = 44", "amount = 43").edit("site.toml", "= 25", "= 26");
    assert_eq!(asked(&content), ["5 minutes"]);
    content.edit("site.toml", "= 26", "= 25").edit("pages/ferries.md", "a ferry", "a barge");
    assert_eq!(asked(&content), ["£99"]);
}

#[test]
fn a_certain_error_cannot_be_confirmed() {
    let content = Content::sample();
    let town = "\n[[confirmed]]\nsays = 'We cover Leeds'\ndespite = 'came with a starter'\n";
    content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"");
    let errors = |content: &Content| html::all(&content.check().stderr, r": error: ([^\n]*)");
    let before = errors(&content);
    assert!(before.iter().any(|it| it.contains("do you cover it")), "{before:?}");
    confirm_all(&content);
    for name in html::all(&before.join("\n"), r"`(\w+)` is one of a starter's") {
        content.append("site.toml", &town.replace("Leeds", &name));
    }
    assert_eq!(errors(&content), before);
}

#[test]
fn a_price_is_suggested_only_where_it_fits() {
    let content = live();
    let range =
        "\n[[prices.job]]\nid = 'safe'\nlabel = 'Safe opening'\namount = 120\nup_to = 180\n";
    content.append("site.toml", range).append(
        ABOUT,
        "\nWe charge £420 for a car key.\n\nWe charge £421 for a lockout.\n\n\
         We charge £150 for safe opening.\n\nWe charge £45 for a boat lock.\n",
    );
    let report = content.check().stderr;
    assert_eq!(asked(&content).len(), 4, "{report}");
    assert_eq!(html::all(&report, r"\{\{(price[^}]*)"), ["price.boat"]);
}

#[test]
fn the_editor_confirms_with_one_request_and_a_question_never_stops_going_live() {
    let content = live();
    content.edit("site.toml", "\"live\"", "\"sample\"");
    content.append(ABOUT, "\nWe charge £420 for a car key. We charge £420 for a van key.\n");
    let editor = Editor::of(&content);
    let questions = || {
        let all = editor.get("checklist");
        Vec::<Value>::from_iter(
            all.as_array().unwrap().iter().filter_map(|it| it.get("question").cloned()),
        )
    };
    let [car, van] = questions().try_into().unwrap();
    editor.post("confirm", car.clone());
    editor.post("confirm", car);
    assert_eq!(questions(), std::slice::from_ref(&van));
    editor.edit("site.toml", |it| it["mode"] = json!("live"));
    editor.publish();
    assert_eq!(content.read("site.toml").matches("[[confirmed]]").count(), 1);
    assert_eq!(asked(&content), ["£420"]);

    editor.post("confirm", van);
    assert_eq!(editor.get("overview")["standing"]["findings"], json!([]));
    editor.publish();
    assert_eq!(content.check().assert_passed().stderr, "");
}

#[test]
fn one_end_of_a_range_is_not_mended_with_its_placeholder() {
    let content = live();
    let range =
        "\n[[prices.job]]\nid = 'safe'\nlabel = 'Safe opening'\namount = 120\nup_to = 180\n";
    content
        .append("site.toml", range)
        .append(ABOUT, "\nWe charge at most £180 for safe opening.\n");
    let editor = Editor::of(&content);
    editor.edit("site.toml", |it| it["prices"]["job"][1]["up_to"] = json!(190));
    let findings = &editor.get("overview")["standing"]["findings"];
    assert_eq!((&findings[0]["weight"], &findings[0]["mend"]), (&json!("question"), &Value::Null));
}

#[test]
fn what_is_left_as_a_starter_had_it_is_asked_about_once_for_each_part() {
    let (content, shop) = (live(), Content::copy_of("starters/shop"));
    let about =
        shop.read(ABOUT).replace("{{shop_hours}}", "daily").replace("{{visit_hours}}", "booked");
    let about = about.split("## ").next().unwrap().to_owned();
    content.write(ABOUT, &about).append(
        "site.toml",
        "\n[[closure]]\nfrom = '24 December'\nopen_hours = '09:00-13:00'\nreason = 'Eve'\n\
         [[prices.job]]\nid = 'safe'\nlabel = 'Strongboxes'\non_request = true\n",
    );
    let says = || html::all(&content.check().assert_passed().stderr, r#"says = "([^"]*)""#);
    assert_eq!(
        says(),
        [
            "A family lock shop in {{town}}, with a counter, a workshop and one van.",
            "Closures: 24 December 09:00-13:00",
            "Prices: Strongboxes on request"
        ]
    );
    content.edit(ABOUT, "A family lock shop", "A cobbler");
    assert_eq!(says()[0], "{{name}} is a family shop at {{address}}.");
    confirm_all(&content);
    assert_eq!(content.check().assert_passed().stderr, "");
}

#[test]
fn changing_one_of_a_starters_rates_leaves_the_others_in_question() {
    let content = crate::editor::starter();
    content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"").edit(
        "site.toml",
        "day = 70",
        "day = 71",
    );
    crate::support::assert_has(&content.check().stderr, "says = \"Prices: £90, £40\"");
    content.edit("site.toml", "amount = 90", "amount = 91");
    content.edit("site.toml", "call_out_fee = 40", "call_out_fee = \"£40.00\"");
    crate::support::assert_has(&content.check().stderr, "says = \"Prices: £40\"");
}
