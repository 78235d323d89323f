//! Elementor keeps a page as JSON: boxes within boxes, and widgets whose settings hold the words.

use super::body::Writer;
use super::html::{element, image, link};
use crate::import::report::{Note, Widget};
use serde_json::Value;

const SHOW_NOTHING: [&str; 5] = ["spacer", "divider", "icon", "menu-anchor", "read-more"];
const HEADINGS: &str = "title title_text tab_title item_title heading alert_title title_text_a";
const TEXTS: &str = "editor html shortcode description description_text description_text_a \
    tab_content content item_description testimonial_content testimonial_name testimonial_job \
    blockquote_content alert_description caption sub_heading name";
const LISTS: &str = "tabs slides items price_list gallery wp_gallery carousel";

pub fn html(json: &str, writer: &mut Writer) -> String {
    let mut html = String::new();
    match serde_json::from_str(json) {
        _ if json.is_empty() => {}
        // serde_json refuses deep nesting, which bounds the recursion here.
        Ok(elements) => write(&elements, writer, &mut html),
        Err(_) => writer.note(Note::UnreadableLayout),
    }
    html
}

fn write(elements: &Value, writer: &mut Writer, html: &mut String) {
    for element in each(elements).filter(|it| !is_hidden_everywhere(&it["settings"])) {
        let start = html.len();
        let kind = element["widgetType"].as_str();
        if let Some(kind) = kind.filter(|kind| !super::shortcodes::is_form(kind)) {
            html.push_str(&widget(kind, &element["settings"], writer));
        }
        write(&element["elements"], writer, html);
        if let Some(kind) = kind.filter(|it| html.len() == start && !SHOW_NOTHING.contains(it)) {
            writer.lose(Widget::Elementor(kind.into()));
        }
    }
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn is_hidden_everywhere(settings: &Value) -> bool {
    ["hide_desktop", "hide_tablet", "hide_mobile"].iter().all(|it| !text(&settings[it]).is_empty())
}

/// A price with its currency and period, or a counter's number with the marks around it.
fn figure(settings: &Value) -> String {
    let part = |name: &str| match &settings[name] {
        Value::Number(number) => number.to_string(),
        other => text(other).to_owned(),
    };
    let currency = match text(&settings["currency_symbol"]) {
        "pound" => "£",
        "euro" => "€",
        "custom" => text(&settings["currency_symbol_custom"]),
        _ => "",
    };
    match (part("price"), part("ending_number")) {
        (price, _) if !price.is_empty() => format!("{currency}{price} {}", part("period")),
        (_, number) if !number.is_empty() => part("prefix") + &number + &part("suffix"),
        _ => String::new(),
    }
}

/// Widgets share the names of their settings, and so do the rows of a widget's list.
fn widget(kind: &str, settings: &Value, writer: &mut Writer) -> String {
    let linked = |it: &Value, label: &str| link(text(&it["link"]["url"]), text(&it[label]));
    if kind == "video" {
        let source = settings["video_type"].as_str().unwrap_or("youtube");
        let address = &settings[format!("{source}_url")];
        let address = address.as_str().or(address["url"].as_str());
        return address.map(|address| writer.embed(address)).unwrap_or_default();
    }
    let picture =
        if kind.is_empty() && settings["url"].is_string() { settings } else { &settings["image"] };
    let described = writer.library.picture(&picture["id"].to_string().replace('"', ""));
    let alt = described.map_or(text(&picture["alt"]), |it| &it.alt);
    let mut html = element("p", &image(text(&picture["url"]), alt));
    let size = settings["header_size"].as_str().filter(|it| pattern!("^(h[1-6]|p)$").is_match(it));
    let size = size.unwrap_or(if kind == "heading" { "h2" } else { "h3" });
    html.extend(HEADINGS.split(' ').map(|name| element(size, &linked(settings, name))));
    html.extend(TEXTS.split(' ').map(|name| element("div", text(&settings[name]))));
    html += &element("div", figure(settings).trim());
    for name in ["icon_list", "features_list"] {
        let row = |row| element("li", &(linked(row, "text") + text(&row["item_text"])));
        html += &element("ul", &each(&settings[name]).map(row).collect::<String>());
    }
    for row in LISTS.split(' ').flat_map(|name| each(&settings[name])) {
        html += &widget("", row, writer);
    }
    html.extend(
        ["text", "button", "button_text"].map(|name| element("p", &linked(settings, name))),
    );
    html
}
