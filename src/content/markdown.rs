//! Markdown to HTML that can hold no script, style or third-party request.
//! Raw HTML is shown as text, so the only markup is what this module writes.

use super::links;
use super::placeholders::Piece;
use super::problem::Fault;
use super::prose::Prose;
use super::read::{Document, Text};
use super::reader::{Reader, one_line};
use super::values::phone::Phone;
use crate::images::Image;
use pulldown_cmark::{
    Alignment, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};
use std::rc::Rc;

pub struct Rendered {
    pub html: String,
    /// The words alone, for search.
    pub text: String,
}

/// The HTML of a field that holds Markdown.
pub fn field(reader: &mut Reader, field: &Text) -> String {
    render(reader, field.get_ref(), field.span().start).html
}

/// The part of a Markdown file below its front matter.
pub fn body(mut reader: Reader, body: Document) -> Rendered {
    let body = Rc::new(body);
    reader.document = body.clone();
    if body.text.trim().is_empty() {
        let fault =
            Fault::new("there is no text below the settings", "write some, or remove the file");
        reader.context.problems.error(body.place(0), fault);
    }
    render(&mut reader, &body.text, 0)
}

/// `start` is where `source` begins in the reader's file.
fn render(reader: &mut Reader, source: &str, start: usize) -> Rendered {
    let mut events = TextMergeWithOffset::new(
        Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter(),
    );
    let mut safe = Vec::new();
    let mut in_link = false;
    let mut block = Prose::new(&reader.document);
    while let Some((event, range)) = events.next() {
        let at = start + range.start;
        record(reader, &mut block, &event, at);
        match event {
            Event::Text(text) => safe.extend(with_facts(reader, &text, at, in_link)),
            Event::Code(code) => safe.push(Event::Code(reader.fill(&code, at).into())),
            Event::Html(html) | Event::InlineHtml(html) => safe.extend(raw_html(reader, &html, at)),
            Event::Start(Tag::HtmlBlock) => {
                let lines = events.by_ref().map_while(|(event, _)| match event {
                    Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                if let Some(text) = raw_html(reader, &lines.collect::<String>(), at) {
                    safe.extend([
                        Event::Start(Tag::Paragraph),
                        text,
                        Event::End(TagEnd::Paragraph),
                    ]);
                }
            }
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                in_link = true;
                let dest_url = match link_type {
                    pulldown_cmark::LinkType::Email => dest_url,
                    _ => links::read(reader, &dest_url, at).into(),
                };
                safe.push(Event::Start(Tag::Link { link_type, dest_url, title, id }));
            }
            Event::End(TagEnd::Link) => {
                in_link = false;
                safe.push(event);
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let inside =
                    events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::Image));
                let alt = reader.prose(&words(inside.map(|(event, _)| event)), at);
                let place = reader.document.find(at, &dest_url);
                safe.push(Event::InlineHtml(img(&reader.picture(&dest_url, &alt, place)).into()));
            }
            // The page's title is its only h1.
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                safe.push(Event::Start(Tag::Heading {
                    level: level.max(HeadingLevel::H2),
                    id,
                    classes,
                    attrs,
                }));
            }
            Event::End(TagEnd::Heading(level)) => {
                safe.push(Event::End(TagEnd::Heading(level.max(HeadingLevel::H2))))
            }
            // Alignment would be written as a `style` attribute, which the page's policy forbids.
            Event::Start(Tag::Table(columns)) => {
                safe.push(Event::Start(Tag::Table(vec![Alignment::None; columns.len()])))
            }
            other => safe.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, safe.iter().cloned());
    Rendered { html, text: words(safe.into_iter()) }
}

/// Gathers a block's words into one piece of prose, so that a check can see a phrase whole.
fn record(reader: &mut Reader, block: &mut Prose, event: &Event, at: usize) {
    match event {
        Event::Text(text) | Event::Code(text) => block.push(text, at),
        Event::SoftBreak | Event::HardBreak => block.push(" ", at),
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
        _ if block.text().is_empty() => {}
        _ => reader.context.prose.push(std::mem::replace(block, Prose::new(&reader.document))),
    }
}

/// Facts go in after parsing, so that a `*` in a firm's name is never taken for Markdown.
fn with_facts(reader: &mut Reader, text: &str, at: usize, in_link: bool) -> Vec<Event<'static>> {
    let plain = |text: &str| Event::Text(text.to_owned().into());
    let mut events = Vec::new();
    for piece in reader.placeholders.pieces(text) {
        match piece {
            Piece::Literal(text) => events.push(plain(text)),
            Piece::Fact { name, value } => match contact_link(name, value).filter(|_| !in_link) {
                Some((href, label)) => events.extend([
                    Event::InlineHtml(format!("<a href=\"{}\">", escape(&href)).into()),
                    plain(label),
                    Event::InlineHtml("</a>".into()),
                    plain(&value[label.len()..]),
                ]),
                None => events.push(plain(value)),
            },
            Piece::Broken { at: within, marker, fault } => {
                reader.context.problems.error(reader.document.find(at + within, marker), fault)
            }
        }
    }
    events
}

/// The target, and the start of `value` that links to it. A call's charge stays outside.
fn contact_link<'a>(name: &str, value: &'a str) -> Option<(String, &'a str)> {
    let start = match name {
        "email" => return Some((format!("mailto:{value}"), value)),
        "phone" | "office_phone" => "tel:+",
        _ if name.starts_with("branch.") && name.ends_with(".phone") => "tel:+",
        "text_phone" => "sms:+",
        "whatsapp" => "https://wa.me/",
        _ => return None,
    };
    let number = Phone::without_charge(value);
    let international = Phone::parse(number).ok()?.international;
    Some((format!("{start}{}", international.trim_start_matches('+')), number))
}

fn raw_html(reader: &mut Reader, html: &str, at: usize) -> Option<Event<'static>> {
    let html = html.trim();
    if html.starts_with("<!--") && html.find("-->").is_some_and(|end| end + 3 == html.len()) {
        return None;
    }
    if ["<br>", "<br/>", "<br />"].contains(&html) {
        return Some(Event::HardBreak);
    }
    let first_line = html.lines().next().unwrap_or_default();
    let fault =
        Fault::new(format!("HTML is shown as plain text: `{first_line}`"), "write it in Markdown");
    reader.context.problems.warn(reader.document.find(at, first_line), fault);
    Some(Event::Text(reader.prose(html, at).into()))
}

fn img(image: &Image) -> String {
    let Image { src, width, height, .. } = image;
    let srcset = image
        .srcset
        .as_ref()
        .map(|set| format!(" srcset=\"{set}\" sizes=\"(min-width: 46rem) 42rem, 100vw\""));
    let (srcset, alt) = (srcset.unwrap_or_default(), escape(&image.alt));
    format!(
        "<img src=\"{src}\"{srcset} width=\"{width}\" height=\"{height}\" alt=\"{alt}\" loading=\"lazy\">"
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

fn words<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(part) | Event::Code(part) => text.push_str(&part),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::End(_) | Event::Start(Tag::List(_)) | Event::SoftBreak | Event::HardBreak => {
                text.push(' ')
            }
            _ => {}
        }
    }
    one_line(&text)
}
