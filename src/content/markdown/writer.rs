//! Turns the parser's events into the ones that are safe to write.

use super::footnotes::{Footnotes, Note};
use super::headings::Headings;
use super::{Rendered, html, img, raw_html, slips, spaces, with_facts, words};
use crate::content::links;
use crate::content::problem::{Fault, Owner};
use crate::content::prose::Prose;
use crate::content::reader::Reader;
use pulldown_cmark::{
    Alignment, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};
use std::mem::replace;
use std::ops::Range;

pub const SYNTAX: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS);

type Located<'a> = (Event<'a>, Range<usize>);

struct Writer<'a, 'r> {
    reader: &'a mut Reader<'r>,
    source: &'a str,
    start: usize,
    events: std::vec::IntoIter<Located<'a>>,
    safe: Vec<Event<'a>>,
    inside: Inside,
    block: Prose,
    headings: Headings,
    footnotes: Footnotes<'a>,
    /// For each open footnote: its label, its place in the file, and its start in `safe`.
    open_notes: Vec<(String, usize, usize)>,
    tables: std::vec::IntoIter<String>,
}

#[derive(Default)]
struct Inside {
    link: bool,
    code: bool,
    strikes: usize,
}

/// `start` is where `source` begins in the reader's file.
pub fn render(reader: &mut Reader, source: &str, start: usize) -> Rendered {
    let source = &spaces::hide(source);
    let mut events: Vec<Located> =
        TextMergeWithOffset::new(Parser::new_ext(source, SYNTAX).into_offset_iter()).collect();
    let mut writer = Writer {
        headings: name_headings(reader, &mut events),
        tables: table_names(&events).into_iter(),
        block: Prose::new(&reader.document),
        events: events.into_iter(),
        safe: Vec::new(),
        inside: Inside::default(),
        footnotes: Footnotes::default(),
        open_notes: Vec::new(),
        reader,
        source,
        start,
    };
    while let Some((mut event, range)) = writer.events.next() {
        spaces::restore(&mut event);
        writer.write(event, range);
    }
    let Writer { reader, mut safe, footnotes, .. } = writer;
    safe.extend(footnotes.list(|Note { label, at, .. }| {
        let fix = format!("put `[^{label}]` in the text, and give each note its own label");
        let fault = Fault::new("nothing refers to this footnote", fix, Owner::fix("remove it"));
        reader.context.problems.warn(reader.document.place(*at), fault);
    }));
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, safe.iter().cloned());
    Rendered { html, text: words(safe.into_iter()) }
}

/// Before anything is written, since a link may come above its heading.
fn name_headings(reader: &Reader, events: &mut [Located]) -> Headings {
    let (mut headings, mut rest) = (Headings::default(), events);
    while let [(event, _), after @ ..] = rest {
        if let Event::Start(Tag::Heading { id, .. }) = event {
            let inside = after.iter().map(|(event, _)| event.clone());
            let text = words(inside.take_while(|e| !matches!(e, Event::End(TagEnd::Heading(_)))));
            *id = Some(headings.add(&reader.placeholders.fill_bare(&text)).into());
        }
        rest = after;
    }
    headings
}

/// Screen readers need each region of a page to have its own name.
fn table_names(events: &[Located]) -> Vec<String> {
    match events.iter().filter(|(event, _)| *event == Event::End(TagEnd::Table)).count() {
        1 => vec!["Table".into()],
        count => (1..=count).map(|number| format!("Table {number}")).collect(),
    }
}

impl<'a> Writer<'a, '_> {
    fn write(&mut self, event: Event<'a>, range: Range<usize>) {
        let at = self.start + range.start;
        let event = match event {
            // One tilde means "about", or a range.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
                if !self.source[range.clone()].starts_with("~~") =>
            {
                Event::Text("~".into())
            }
            other => other,
        };
        self.record(&event, at);
        let written = match event {
            Event::Text(text) => {
                self.warn_of_slip(&text, range);
                self.reader.note_downloads(&text);
                let before = self.block.text().strip_suffix(&*text).unwrap_or_default();
                let after = if text.contains("{{") { self.words_ahead() } else { String::new() };
                let events = with_facts(self.reader, &text, [before, &after], at, self.inside.link);
                return self.safe.extend(events);
            }
            Event::Code(code) => Event::Code(self.reader.fill(&code, at).into()),
            Event::Html(raw) | Event::InlineHtml(raw) => {
                return self.safe.extend(raw_html(self.reader, &raw, at));
            }
            Event::FootnoteReference(label) => self.footnotes.mark(&label),
            // A checkbox that cannot be ticked would be a form control with no label.
            Event::TaskListMarker(true) => html("<span role=\"img\" aria-label=\"Done\">☑</span> "),
            Event::TaskListMarker(_) => html("<span role=\"img\" aria-label=\"To do\">☐</span> "),
            Event::Start(tag) => return self.open(tag, at),
            Event::End(tag) => return self.close(tag),
            other => other,
        };
        self.safe.push(written);
    }

    fn open(&mut self, mut tag: Tag<'a>, at: usize) {
        match &mut tag {
            Tag::HtmlBlock => {
                let lines = self.take_until(TagEnd::HtmlBlock).filter_map(|event| match event {
                    Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                let raw: String = lines.collect();
                if let Some(text) = raw_html(self.reader, &raw, at) {
                    self.safe.extend([Event::Start(Tag::Paragraph), text]);
                    self.safe.push(Event::End(TagEnd::Paragraph));
                }
                return;
            }
            Tag::Image { dest_url, .. } => {
                let alt = words(self.take_until(TagEnd::Image));
                let (alt, place) =
                    (self.reader.prose(&alt, at), self.reader.document.find(at, dest_url));
                return self.safe.push(html(img(&self.reader.picture(dest_url, &alt, place))));
            }
            Tag::FootnoteDefinition(label) => {
                return self.open_notes.push((label.to_string(), at, self.safe.len()));
            }
            Tag::Link { link_type, dest_url, .. } => {
                self.inside.link = true;
                if let Some(id) = dest_url.strip_prefix('#').and_then(|to| self.headings.find(to)) {
                    *dest_url = format!("#{id}").into();
                } else if *link_type != LinkType::Email {
                    *dest_url = links::read(self.reader, dest_url, at).into();
                }
            }
            // The page's title is its only h1.
            Tag::Heading { level, .. } => *level = HeadingLevel::H2.max(*level),
            Tag::Table(columns) => {
                // Alignment would be written as a `style` attribute, which the page's policy forbids.
                columns.fill(Alignment::None);
                // A wide table scrolls in its own box, which a keyboard must be able to reach.
                let name = self.tables.next().unwrap_or_default();
                self.safe.push(html(format!(
                    "<div class=\"table\" tabindex=\"0\" role=\"region\" aria-label=\"{name}\">"
                )));
            }
            Tag::CodeBlock(_) => self.inside.code = true,
            Tag::Strikethrough => self.inside.strikes += 1,
            _ => {}
        }
        self.safe.push(Event::Start(tag));
    }

    fn close(&mut self, mut tag: TagEnd) {
        match &mut tag {
            TagEnd::FootnoteDefinition => {
                if let Some((label, at, first)) = self.open_notes.pop() {
                    self.footnotes.add(Note { label, at, events: self.safe.split_off(first) });
                }
                return;
            }
            TagEnd::Table => return self.safe.extend([Event::End(tag), html("</div>")]),
            TagEnd::Heading(level) => *level = HeadingLevel::H2.max(*level),
            TagEnd::Link => self.inside.link = false,
            TagEnd::CodeBlock => self.inside.code = false,
            TagEnd::Strikethrough => self.inside.strikes = self.inside.strikes.saturating_sub(1),
            _ => {}
        }
        self.safe.push(Event::End(tag));
    }

    /// The next few words of this block or row, through any emphasis or link.
    fn words_ahead(&self) -> String {
        const MOST_EVENTS: usize = 12;
        let words = self.events.as_slice().iter().map_while(|(event, _)| match event {
            Event::Text(text) => Some(&**text),
            Event::SoftBreak | Event::HardBreak => Some(" "),
            Event::Start(Tag::TableCell) | Event::End(TagEnd::TableCell) => Some(" "),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. })
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link)
            | Event::FootnoteReference(_) => Some(""),
            _ => None,
        });
        words.take(MOST_EVENTS).collect()
    }

    /// The events inside the element that has just opened, which may hold others of its kind.
    fn take_until(&mut self, end: TagEnd) -> impl Iterator<Item = Event<'a>> {
        let mut depth = 1;
        self.events.by_ref().map_while(move |(mut event, _)| {
            spaces::restore(&mut event);
            depth += i32::from(matches!(&event, Event::Start(tag) if tag.to_end() == end));
            depth -= i32::from(event == Event::End(end));
            (depth > 0).then_some(event)
        })
    }

    /// Gathers a block's words into one piece of prose, so that a check can see a phrase whole.
    fn record(&mut self, event: &Event, at: usize) {
        match event {
            // What is struck out, such as an old price, is no longer claimed.
            _ if self.inside.strikes > 0 => {}
            Event::Text(text) | Event::Code(text) => self.block.push(text, at),
            Event::SoftBreak | Event::HardBreak => self.block.push(" ", at),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough)
            | Event::Start(Tag::Link { .. } | Tag::Image { .. })
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link)
            | Event::FootnoteReference(_) => {}
            _ if self.block.text().is_empty() => {}
            _ => {
                let block = replace(&mut self.block, Prose::new(&self.reader.document));
                self.reader.context.prose.push(block);
            }
        }
    }

    fn warn_of_slip(&mut self, text: &str, range: Range<usize>) {
        let before = &self.source[..range.start];
        // A backslash says that the marks are meant as they stand.
        let is_escaped = before.ends_with('\\') || self.source[range.clone()].contains('\\');
        if !(self.inside.code || self.inside.link || is_escaped)
            && let Some((slip, fault)) =
                slips::find(text, before.is_empty() || before.ends_with('\n'))
        {
            let place = self.reader.document.find(self.start + range.start, slip);
            self.reader.context.problems.warn(place, fault);
        }
    }
}
