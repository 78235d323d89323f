//! What not every visitor saw is not published, and what they all saw is.

use super::wordpress::{assert_has, assert_lacks, meta, with};
use super::{Move, export, item};
use serde_json::{Value, json};

/// The report, and the page's file.
fn bring(body: &str, fields: &str) -> (String, String) {
    let moving = Move::into_starter();
    let page = with(item("page", 1, "bolts", "Bolts", body), fields);
    (moving.bring("old.xml", export(&page)), moving.site.read("pages/bolts.md"))
}

#[test]
fn a_field_that_restricts_a_page_makes_a_draft_only_when_it_is_on() {
    let on = [
        ("_members_access_role", "editor"),
        ("unheard_of_protect", "1"),
        ("um_content_restriction", r#"a:1:{s:14:"_um_accessible";i:2;}"#),
    ];
    for (key, value) in on {
        let (report, file) = bring("Words.", &meta(key, value));
        assert_has(&report, &[&format!("its setting {key} may have")]);
        assert_has(&file, &["draft = true"]);
    }
    let off = [
        meta("um_content_restriction", r#"a:2:{s:1:"a";b:0;s:1:"b";a:1:{i:0;s:1:"0";}}"#),
        meta("_jetpack_newsletter_access", "everybody"),
        meta("access_control_title", "Keypads"),
        meta("_seopress_robots_index", "yes"),
        meta("_seopress_titles_title", "Strong bolts"),
    ];
    let (_, file) = bring("Words.", &off.concat());
    assert_lacks(&file, &["draft"]);
    assert_has(&file, &["noindex = true", "Strong bolts"]);
}

#[test]
fn blocks_and_shortcodes_with_a_rule_are_left_out() {
    let body = r#"<!-- wp:group {"metadata":{"blockVisibility":false}} -->
<!-- wp:paragraph --><p>Secret</p><!-- /wp:paragraph --><p>Secret</p><!-- /wp:group -->
<!-- wp:paragraph {"unheardConditions":[{"role":"staff"}]} --><p>Secret</p><!-- /wp:paragraph -->
<!-- wp:paragraph {"blockVisibility":{"controlSets":[{"id":1,"enable":true}]}} --><p>One</p><!-- /wp:paragraph -->
[private]Secret[/private] [et_pb_text custom_css_main_element="display:none;"]Secret[/et_pb_text]
[et_pb_text custom_css_before="display:none;" display_conditions="W10="]Two[/et_pb_text]
[row visibility="hide-for-small"]Three[/row]"#;
    let (report, file) = bring(body, "");
    assert_has(&report, &["1 imported", "every visitor", "unheardConditions", "inside [private]"]);
    assert_has(&file, &["One", "Two", "Three"]);
    assert_lacks(&file, &["Secret"]);
}

#[test]
fn elementor_parts_with_a_rule_or_switched_off_are_left_out() {
    let text = |words: &str, mut settings: Value| {
        settings["editor"] = words.into();
        json!({"widgetType": "text-editor", "settings": settings})
    };
    let data = json!([
        text("Secret", json!({"e_display_conditions": [r#"[[{"condition":"login_status"}]]"#]})),
        text("Secret", json!({"custom_css": "selector{display:none}"})),
        text("One", json!({"custom_css": "@media(max-width:9px){selector{display:none}}"})),
        text("Two", json!({"x_conditions": [{"_id": "a", "key": "login"}]})),
        text("Three", json!({"caption_source": "none", "caption": "Secret words long gone"})),
    ]);
    let (report, file) = bring("", &meta("_elementor_data", &data.to_string()));
    assert_has(&report, &["1 imported", "e_display_conditions"]);
    assert_has(&file, &["One", "Two", "Three"]);
    assert_lacks(&(file + &report), &["Secret"]);
}

#[test]
fn words_that_css_hid_are_noted_and_a_struck_price_stays_struck() {
    let body = r#"<style>.old, #gone {display:none}</style><i class="sr-only">Skip</i>
<div style="display:none">Secret answer</div><p class="old">Secret</p><p id="gone">Secret</p>
<p class="d-none">Secret</p><p class="d-none d-md-block">Wide</p>
<p><span style="text-decoration: line-through">Dear</span> cheap</p>"#;
    let (report, file) = bring(body, "");
    assert_has(&report, &["left out (5), starting “Secret answer"]);
    assert_has(&file, &["Wide", "~~Dear~~ cheap"]);
    assert_lacks(&file, &["Secret"]);
}

#[test]
fn what_a_generator_did_not_show_is_left_out() {
    let page = |body: &str| format!("---\ntitle: Bolts\n---\n{body}\n");
    let hugo = Move::into_starter();
    hugo.old.write("hugo.toml", "ignoreFiles = ['staff.*\\.md$']");
    hugo.old.write("content/staff-notes.md", page("Secret"));
    hugo.old.write("content/bolts.md", page("One {{< comment >}}Secret{{< /comment >}}two"));
    assert_has(&hugo.import("", &[]).assert_passed().stdout, &["1 imported", "made no page"]);
    assert_has(&hugo.site.read("pages/bolts.md"), &["One two"]);

    let jekyll = Move::into_starter();
    jekyll.old.write("_config.yml", "title: Old");
    let body = "{% if false %}{% if true %}Secret{% endif %}Secret{% else %}One{% endif %} \
        {% if a > b %}Secret{% endif %}{% if page.title %}two{% endif %}{::comment}Secret{:/}";
    jekyll.old.write("bolts.md", page(body));
    assert_has(&jekyll.import("", &[]).assert_passed().stdout, &["may not have been public"]);
    let file = jekyll.site.read("pages/bolts.md");
    assert_has(&file, &["One two"]);
    assert_lacks(&file, &["Secret"]);
}
