//! Gutenberg's blocks, which are HTML between comments.

use super::body::{EVERY_SCREEN, Writer};
use super::{divi, shortcodes};
use crate::import::html::unescape;
use crate::import::readers::visibility;
use crate::import::report::{Note, Widget};
use serde_json::Value;

/// Of reusable blocks inside each other.
const MOST_DEPTH: usize = 10;
const SHOW_NOTHING: [&str; 4] = ["spacer", "separator", "more", "nextpage"];

/// Removes every comment, and puts reusable blocks in their places.
pub fn remove(body: &str, writer: &mut Writer) -> String {
    let mut html = String::with_capacity(body.len());
    write(body, writer, &mut Vec::new(), &mut html);
    html
}

fn write(mut rest: &str, writer: &mut Writer, within: &mut Vec<u64>, html: &mut String) {
    // The screens that show each open block.
    let mut open = Vec::new();
    while let Some((before, after)) = rest.split_once("<!--") {
        let Some((comment, after)) = after.split_once("-->") else { break };
        let screens = open.last().copied().unwrap_or(EVERY_SCREEN);
        html.push_str(if screens == 0 { "" } else { before });
        rest = after;
        if comment.trim_start().starts_with("/wp:") {
            open.pop();
        }
        let Some(block) = comment.trim().strip_prefix("wp:") else { continue };
        writer.is_classic = false;
        let (name, settings) = block.split_once(char::is_whitespace).unwrap_or((block, ""));
        let is_empty = settings.ends_with('/') || rest.trim_start().starts_with("<!-- /wp:");
        let inner = &rest[..rest.find("<!--").unwrap_or(rest.len())];
        let is_box = !settings.ends_with('/');
        let settings: Value =
            serde_json::from_str(settings.trim_end_matches('/')).unwrap_or_default();
        let (module, is_form) = (name.strip_prefix("divi/"), shortcodes::is_form(name));
        let is_field = is_form || name.starts_with("jetpack/field");
        let rule = visibility::of_settings(&settings).filter(|_| !is_field);
        let own = if rule.is_some() { 0 } else { screens & divi::screens(&settings) };
        if own != 0 && !is_field {
            writer.data.add_json("", &settings);
        }
        if is_box {
            open.push(if is_form && module.is_some() { 0 } else { own });
        }
        if own == 0 {
            if screens != 0 {
                writer.note(rule.unwrap_or(Note::HiddenPart));
            }
        } else if let Some(module) = module.filter(|_| !is_form) {
            let shown = divi::module(module, &settings, is_box, writer);
            html.push_str(&writer.once(shown, own));
        } else if name == "tablepress/table"
            && let Some(table) = settings["id"].as_str().and_then(|id| writer.library.table(id))
        {
            html.push_str(&table);
        } else if name == "block" {
            let id = settings["ref"].as_u64().filter(|id| !within.contains(id));
            let id = id.filter(|_| within.len() < MOST_DEPTH);
            match id.and_then(|id| Some((id, writer.library.block(&id.to_string())?))) {
                Some((id, block)) => {
                    within.push(id);
                    write(block, writer, within, html);
                    within.pop();
                }
                None => writer.lose(Widget::Block("reusable".into())),
            }
        } else if (name == "embed" || name.starts_with("core-embed/"))
            && let Some(line) = pattern!(r"[>\n]\s*https?://[^\s<]+").find(inner)
        {
            html.push_str(&inner[..=line.start()]);
            html.push_str(&writer.embed(&unescape(line.as_str()[1..].trim())));
            rest = &rest[line.end()..];
        } else if (is_empty || name.ends_with("contact-form")) && !SHOW_NOTHING.contains(&name) {
            // A form's fields are blocks too, and need no note each.
            if !name.starts_with("jetpack/field") {
                writer.lose(Widget::Block(name.into()));
            }
        }
    }
    html.push_str(if open.last() == Some(&0) { "" } else { rest });
}
