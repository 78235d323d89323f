//! Turns one file's raw fields into content, noting each problem and recording the prose.

use super::collection::{Entry, Titles};
use super::confirmations::Question;
use super::folder::File;
use super::links::Link;
use super::message::{Part, msg};
use super::pictures::Pictures;
use super::placeholders::Placeholders;
use super::postcodes::Listings;
use super::problem::{Fault, Owner, Place, Problems};
use super::prose::Prose;
use super::read::{Document, Scalar, Text};
use super::values::response_time::ResponseTime;
use super::values::whereabouts::Whereabouts;
use super::visibility::Visibility;
use crate::images::Image;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use toml::Spanned;

type Parse<T> = fn(&str) -> Result<T, Fault>;

/// What every file's reading shares and adds to.
#[derive(Default)]
pub struct Context {
    /// In the UK.
    pub today: jiff::civil::Date,
    pub problems: Problems,
    pub placeholders: Placeholders,
    pub pictures: Pictures,
    pub links: Vec<Link>,
    pub named_downloads: Vec<(String, Visibility)>,
    /// The file of each draft, by the address that it would have.
    pub drafts: BTreeMap<String, String>,
    pub titles: Titles,
    pub postcodes: Listings,
    pub prose: Vec<Prose>,
    pub confirmed: HashSet<Question>,
}

impl Context {
    pub fn open_toml<T: DeserializeOwned>(
        &mut self,
        path: &str,
        file: &File,
    ) -> Option<(T, Reader<'_>)> {
        let mut document = Document::read(path, file, &mut self.problems)?;
        let fields = document.parse(&mut self.problems)?;
        Some((fields, self.reader(document)))
    }

    /// The front matter's fields and reader, and the body.
    pub fn open_markdown<T: DeserializeOwned>(
        &mut self,
        path: &str,
        file: &File,
    ) -> Option<(T, Reader<'_>, Document)> {
        let document = Document::read(path, file, &mut self.problems)?;
        let (mut front, body) = document.split_front_matter(&mut self.problems)?;
        let fields = front.parse(&mut self.problems)?;
        Some((fields, self.reader(front), body))
    }

    pub fn reader(&mut self, document: Document) -> Reader<'_> {
        let placeholders = self.placeholders.clone();
        Reader {
            document: Rc::new(document),
            placeholders,
            page: None,
            visibility: Visibility::Always,
            context: self,
        }
    }
}

pub struct Reader<'a> {
    pub document: Rc<Document>,
    /// This file's own copy, since a service may override the response time.
    pub placeholders: Placeholders,
    /// The address of the page that is being read, where a link to `#heading` leads.
    pub page: Option<String>,
    /// Of what is being read.
    pub visibility: Visibility,
    pub context: &'a mut Context,
}

impl Reader<'_> {
    pub fn start_page(&mut self, entry: &Entry, is_draft: bool) {
        self.page = Some(entry.address());
        if is_draft {
            self.visibility = Visibility::Never;
            self.context.drafts.insert(entry.address(), entry.path.clone());
        }
    }

    pub fn place<T>(&self, field: &Spanned<T>) -> Place {
        self.document.place(field.span().start)
    }

    pub fn error<T>(&mut self, field: &Spanned<T>, fault: Fault) {
        self.context.problems.error(self.place(field), fault);
    }

    /// Plain text on one line, with its placeholders filled in.
    pub fn text(&mut self, field: &Text) -> String {
        let line = one_line(field.get_ref());
        if line.is_empty() {
            self.error(
                field,
                Fault::new(
                    "this text is empty",
                    "fill it in, or remove the line if it is optional",
                    Owner::FillIn,
                ),
            );
        }
        self.prose(&line, field.span().start)
    }

    /// A page's title, which no other page in its folder may share.
    pub fn title(&mut self, field: &Text) -> String {
        let (title, place) = (self.text(field), self.place(field));
        if self.visibility != Visibility::Never {
            self.context.titles.claim(&title, place, &mut self.context.problems);
        }
        title
    }

    pub fn texts(&mut self, fields: &[Text]) -> Vec<String> {
        fields.iter().map(|field| self.text(field)).collect()
    }

    pub fn optional_text(&mut self, field: &Option<Text>) -> Option<String> {
        filled(field).map(|field| self.text(field))
    }

    /// Records `text` as one piece of prose, and fills its placeholders.
    pub fn prose(&mut self, text: &str, offset: usize) -> String {
        let mut prose = Prose::new(&self.document);
        prose.push(text, offset);
        self.context.prose.push(prose);
        self.note_downloads(text);
        self.fill(text, offset)
    }

    /// Notes each download whose address `text` gives, be it a link or not.
    pub fn note_downloads(&mut self, text: &str) {
        let addresses = text.match_indices("/files/").filter_map(|(at, _)| {
            let mut words = text[at..].split(|it: char| it.is_whitespace() || ")>\"".contains(it));
            Some(words.next()?.trim_end_matches(['.', ',', ';', ':', '!', '?']).to_owned())
        });
        self.context.named_downloads.extend(addresses.map(|address| (address, self.visibility)));
    }

    /// Fills the placeholders in `text`, which stands at or just after `offset` in the file.
    pub fn fill(&mut self, text: &str, offset: usize) -> String {
        let (document, problems) = (&self.document, &mut self.context.problems);
        self.placeholders.fill(text, |at, marker, fault| {
            problems.block(document.find(offset + at, marker), fault)
        })
    }

    /// A field read by `parse`, or `None` once its fault is recorded.
    pub fn try_parsed<T>(
        &mut self,
        field: &Text,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        self.context.problems.accept(self.place(field), parse(field.get_ref()))
    }

    /// After a fault the default stands in, so that checking can go on.
    pub fn parsed<T: Default>(&mut self, field: &Text, parse: Parse<T>) -> T {
        self.try_parsed(field, parse).unwrap_or_default()
    }

    pub fn optional<T: Default>(&mut self, field: &Option<Text>, parse: Parse<T>) -> Option<T> {
        filled(field).map(|field| self.parsed(field, parse))
    }

    pub fn whereabouts(&mut self, field: &Option<Text>, name: &str) -> Option<Whereabouts> {
        self.optional(field, Whereabouts::parse).or_else(|| Whereabouts::usual(name))
    }

    pub fn scalar<T: Default>(&mut self, field: &Scalar, parse: Parse<T>) -> T {
        self.try_scalar(field, parse).unwrap_or_default()
    }

    pub fn try_scalar<T>(&mut self, field: &Scalar, parse: Parse<T>) -> Option<T> {
        let typed = match field.get_ref() {
            toml::Value::String(text) => text.clone(),
            toml::Value::Datetime(moment) => moment.to_string(),
            // As typed, since the number would turn the time 21.30 into 21.3.
            toml::Value::Float(_) => self.document.text[field.span()].replace('_', ""),
            other => other.to_string(),
        };
        self.try_parsed(&Spanned::new(field.span(), typed), parse)
    }

    /// This file's own if it has one, and otherwise the firm's.
    pub fn response_time(&mut self, own: Option<&Scalar>) -> Option<ResponseTime> {
        if let Some(field) = own {
            let time = self.scalar(field, ResponseTime::parse);
            self.placeholders.set_response_time(time);
        }
        self.placeholders.response_time
    }

    pub fn image(&mut self, name: &Option<Text>, alt: &Option<Text>) -> Option<Image> {
        let name = filled(name)?;
        let (place, alt) = (self.place(name), self.optional_text(alt).unwrap_or_default());
        Some(self.picture(name.get_ref(), &alt, place))
    }

    pub fn picture(&mut self, name: &str, alt: &str, place: Place) -> Image {
        let Context { pictures, problems, .. } = &mut *self.context;
        Image { alt: alt.to_owned(), ..pictures.publish(name, self.visibility, place, problems) }
    }

    /// The name in `field`, if it is one of `known`. `None` for `known` means that they could not be read.
    pub fn reference(&mut self, what: &str, field: &Text, known: Option<&[String]>) -> String {
        let name = field.get_ref().trim().to_owned();
        if let Some(known) = known.filter(|known| !known.contains(&name)) {
            self.error(
                field,
                Fault::unknown(
                    what,
                    &name,
                    &Vec::from_iter(known.iter().map(String::as_str)),
                    Owner::both(
                        msg![format!("you have no {what} called "), Part::typed(&name)],
                        "choose one from the list",
                    ),
                ),
            );
        }
        name
    }

    /// Reports each field whose `key` repeats an earlier one's.
    pub fn refuse_duplicates<'f>(
        &mut self,
        what: &str,
        fields: impl Iterator<Item = &'f Text>,
        key: fn(&str) -> String,
    ) {
        let mut seen = HashSet::new();
        for field in fields.filter(|field| !seen.insert(key(field.get_ref()))) {
            self.error(
                field,
                Fault::new(
                    format!("duplicate {what} `{field}`"),
                    "give each its own",
                    Owner::both(
                        msg![Part::typed(field), " is here twice"],
                        "change or remove one of them",
                    ),
                ),
            );
        }
    }
}

/// Owners blank an optional field as often as they delete it.
pub fn filled(field: &Option<Text>) -> Option<&Text> {
    field.as_ref().filter(|field| !field.get_ref().trim().is_empty())
}

/// Trimmed, with each run of spaces and line breaks as one space.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
