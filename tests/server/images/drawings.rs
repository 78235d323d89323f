use super::{preview, shown, with_article_image};
use crate::support::{Content, assert_has, assert_lacks};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::Rgb;

const RED: &str = r#"<rect width="600" height="400" fill="red"/>"#;

fn svg(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400">{inside}</svg>"#)
}

/// Red, under a filter.
pub fn filtered(step: &str) -> String {
    svg(&format!(r#"<filter id="f">{step}</filter><g filter="url(#f)">{RED}</g>"#))
}

fn nested(depth: usize) -> String {
    svg(&format!("{}{RED}{}", "<g>".repeat(depth), "</g>".repeat(depth)))
}

fn has_red_preview(content: &Content) -> bool {
    let server = content.serve();
    let jpeg = server.get(&preview(&server)).bytes();
    let Rgb([red, green, _]) =
        *image::load_from_memory(&jpeg).unwrap().into_rgb8().get_pixel(600, 315);
    red > 240 && green < 20
}

#[test]
fn a_heavy_filter_is_left_out_of_the_link_preview_with_a_warning() {
    for step in [
        r#"<feMorphology radius="100"/>"#.to_owned(),
        r#"<feTurbulence baseFrequency="0.1" numOctaves="5000"/>"#.to_owned(),
        format!(r#"<feConvolveMatrix order="60" kernelMatrix="{}"/>"#, "1 ".repeat(3600)),
        r#"<feGaussianBlur stdDeviation="9"/>"#.repeat(500),
    ] {
        let content = with_article_image("a.svg", filtered(&step));
        content.check().assert_passed().assert_reports("images/a.svg:1: warning", "slow", "PNG");
        assert!(has_red_preview(&content));
        let server = content.serve();
        assert_eq!(server.page(&shown(&server)), filtered(&step));
    }
}

#[test]
fn an_ordinary_filter_is_drawn() {
    let content = with_article_image("a.svg", filtered(r#"<feFlood flood-color="blue"/>"#));
    assert_lacks(&content.check().assert_passed().stderr, "a.svg");
    assert!(!has_red_preview(&content));
}

#[test]
fn a_drawing_that_is_heavy_without_filters_still_exports() {
    let tile = r#"<pattern id="p" width="90000" height="90000" patternUnits="userSpaceOnUse">"#;
    for inside in [
        format!(r#"{tile}{RED}</pattern><rect width="600" height="400" fill="url(#p)"/>"#),
        format!(r#"<g opacity=".9">{RED}{RED}</g>"#).repeat(2000),
    ] {
        let content = with_article_image("a.svg", svg(&inside));
        content.check().assert_passed().assert_reports("images/a.svg:1: warning", "slow", "PNG");
        content.export_to(&Content::empty()).assert_passed();
    }
}

#[test]
fn deep_nesting_is_refused_by_name() {
    let link = |at| format!(r#"<mask id="m{at}" mask="url(#m{})">{RED}</mask>"#, at + 1);
    let chain = String::from_iter((0..20_000).map(link)) + r#"<g mask="url(#m0)"/>"#;
    for (drawing, cause) in [(nested(50_000), "nested levels"), (svg(&chain), "masks")] {
        let content = with_article_image("a.svg", drawing);
        content.check().assert_failed().assert_reports("images/a.svg:1", cause, "plain SVG");
        assert_has(&shown(&content.serve()), "placeholder");
    }
}

#[test]
fn nesting_within_the_limit_is_drawn_and_an_embedded_drawing_cannot_pass_it() {
    assert!(has_red_preview(&with_article_image("a.svg", nested(1000))));
    let data = BASE64_STANDARD.encode(nested(500_000));
    let image = format!(r#"{RED}<image href="data:image/svg+xml;base64,{data}"/>"#);
    assert!(has_red_preview(&with_article_image("a.svg", svg(&image))));
}

#[test]
fn illustrators_wrapper_is_cut_out() {
    let wrapped = |drawing: &str| {
        format!(
            r#"<!DOCTYPE svg [<!ENTITY ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ai;" viewBox="0 0 600 400"><switch>
            <foreignObject requiredExtensions="&ai;"><i:pgfRef/><script>alert(1)</script></foreignObject>
            <g i:extraneous="self">{drawing}</g></switch><i:pgf>private</i:pgf></svg>"#
        )
    };
    let content = with_article_image("a.svg", wrapped(RED));
    content.check().assert_passed();
    assert!(has_red_preview(&content));
    let server = content.serve();
    let published = server.page(&shown(&server));
    assert_has(&published, RED);
    for part in ["foreignObject", "script", "private"] {
        assert_lacks(&published, part);
    }
    content.write("images/a.svg", wrapped("<script>alert(2)</script>"));
    content.check().assert_failed().assert_reports("images/a.svg:1: error", "script", "plain");
}
