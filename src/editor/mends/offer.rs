//! A mend is offered only where the published site shows what the words at fault stood for.

use super::quoted;
use super::text::{digest, text_at};
use crate::content::folder::Folder;
use crate::content::go_live::{meaning, singular};
use crate::content::kind::{Kind, SETTINGS};
use crate::content::problem::{Code, Fault, Place};
use crate::content::quote::Quote;
use crate::content::right_now::RightNow;
use crate::content::values::{money, phone::Phone};
use crate::content::{self, Loaded, pictures, schema};
use crate::editor::api::{Mend, Remedy};
use crate::editor::parsed::{Parsed, is_hidden, value_in};
use jiff::civil::Date;
use serde_json::Value;
use std::cell::OnceCell;
use std::ops::Range;

/// A button's label, and what it does.
type Offer = (String, Remedy);

pub struct Mends<'a> {
    published: &'a Folder,
    /// What the faults were found in: the draft, perhaps without what is kept for later.
    checked: &'a Folder,
    draft: &'a Folder,
    today: Date,
    /// The settings alone, as published and as checked.
    settings: OnceCell<[Option<Loaded>; 2]>,
}

impl<'a> Mends<'a> {
    pub fn new(published: &'a Folder, checked: &'a Folder, draft: &'a Folder, today: Date) -> Self {
        Self { published, checked, draft, today, settings: OnceCell::new() }
    }

    pub fn offer(&self, place: &Place, fault: &Fault) -> Option<Mend> {
        let Place { file, field, .. } = place;
        // Read last, as there may be thousands of faults that have no mend.
        let cell = OnceCell::new();
        let text = || text_at(cell.get_or_init(|| value_in(self.checked, file)).as_ref()?, field);
        let (label, remedy) = match fault.code.as_ref()? {
            Code::StrayPrice(quote) => {
                replacing(self.price(quote, file)?, quoted::only_place(quote, text()?)?)
            }
            Code::StrayPhone(quote) => {
                replacing(self.phone(quote, file)?, quoted::places(quote, text()?).next()?)
            }
            Code::NoSuchService { name } => {
                let title = self.new_title(name, file)?;
                replacing((format!("“{title}”"), title), 0..text()?.len())
            }
            Code::MissingPicture { name } => self.picture(name, place)?,
            Code::BrokenLink { .. } | Code::DeadEnd | Code::Contradiction => return None,
        };
        let (text, drafted) = (text()?, value_in(self.draft, file)?);
        (text_at(&drafted, field) == Some(text)).then(|| Mend {
            label,
            file: file.clone(),
            field: field.clone(),
            seen: digest(text),
            remedy,
        })
    }

    fn settings(&self) -> Option<(&Loaded, &Loaded)> {
        let load = |folder: &Folder| {
            let alone = [(SETTINGS.into(), folder.files().get(SETTINGS).cloned())];
            let alone = Folder::default().overlaid(alone.into());
            content::load(alone, None, self.today, RightNow::default()).0
        };
        let [old, new] = self.settings.get_or_init(|| [self.published, self.checked].map(load));
        old.as_ref().zip(new.as_ref())
    }

    /// The price that had this figure, and that the sentence names: as shown, and as written.
    fn price(&self, quote: &Quote, file: &str) -> Option<(String, String)> {
        let figure = quote.words.trim_end_matches(|it: char| !it.is_ascii_digit());
        let (pence, (old, new)) = (money::pence(figure).ok()?, self.settings()?);
        let meant = old
            .content
            .firm
            .prices
            .named
            .iter()
            .filter(|price| price.pence == pence && meaning::is_price_of(quote, price));
        let now = &new.content.firm.prices.named;
        // One end of a range is not what its placeholder says.
        let meant = meant.map(|old| {
            now.iter().find(|it| it.placeholder == old.placeholder && it.is_whole && old.is_whole)
        });
        let meant: Vec<_> = meant.collect::<Option<_>>()?;
        let first = meant.first().filter(|first| meant.iter().all(|it| it.pence == first.pence))?;
        // A town's own charge is added to the placeholder, which would then not be what is offered.
        if !value_in(self.checked, file)?["travel_charge"].is_null() {
            return None;
        }
        let shown = money::label(first.pence);
        // No one fact stands for two prices, and the settings are read before their facts are known.
        let fits = meant.len() == 1 && file != SETTINGS;
        Some((shown.clone(), if fits { marker(&first.placeholder) } else { shown }))
    }

    /// The number that has taken over all that this one was for: as shown, and as written.
    fn phone(&self, quote: &Quote, file: &str) -> Option<(String, String)> {
        if meaning::looks_back(quote) {
            return None;
        }
        let (typed, (old, new)) = (Phone::parse(&quote.words).ok()?, self.settings()?);
        let was_it = |name: &&str| {
            old.placeholders.phone(name).is_some_and(|it| it.international == typed.international)
        };
        let names: Vec<_> = old.placeholders.all().map(|it| it.0.as_str()).filter(was_it).collect();
        let now = names.iter().map(|name| new.placeholders.phone(name));
        let now: Vec<_> = now.collect::<Option<_>>()?;
        let first = now.first().filter(|first| now.iter().all(|it| it.display == first.display))?;
        let before = quote.before.to_lowercase();
        let hints = [
            ("whatsapp", "whatsapp"),
            ("text", "text_phone"),
            ("office", "office_phone"),
            ("", "phone"),
        ];
        let hinted =
            hints.iter().find(|(word, name)| before.contains(word) && names.contains(name));
        let written = match before.as_str() {
            "tel:" | "sms:" if file == SETTINGS => first.international.clone(),
            "sms:" => first.international.clone(),
            "https://wa.me/" => first.international.replace('+', ""),
            _ if file == SETTINGS => first.with_charge(),
            _ => marker(hinted.map_or(names[0], |it| it.1)),
        };
        Some((first.display.clone(), written))
    }

    /// The title that the one service of this name has now, unless `list` has that already.
    fn new_title(&self, name: &str, list: &str) -> Option<String> {
        let is =
            |value: &Value, name| value.as_str().is_some_and(|it| singular(it) == singular(name));
        let mut named =
            Parsed::all_of(Kind::Service, self.published).filter(|it| is(&it.value["title"], name));
        let (Some(service), None) = (named.next(), named.next()) else { return None };
        let now = value_in(self.checked, &service.file).filter(|it| !is_hidden(it))?;
        let title = now["title"].as_str()?.trim();
        let wording = value_in(self.checked, list)?;
        let mut listed = wording["common_services"].as_array()?.iter().filter_map(Value::as_str);
        let is_listed = listed.any(|it| singular(it) == singular(title));
        (!is_listed && !title.is_empty() && !title.contains("{{")).then(|| title.into())
    }

    /// A page can do without its main picture. Anywhere else, more than the picture would have to go.
    fn picture(&self, name: &str, place: &Place) -> Option<Offer> {
        let path = pictures::path_for(name);
        let picture = self.published.files().keys().find(|it| it.eq_ignore_ascii_case(&path))?;
        let required = schema::all().get(&Kind::of(&place.file)?)?["required"].as_array();
        let is_required = required.is_some_and(|all| all.iter().any(|it| it == "image"));
        Some(if place.field == "image" && !is_required {
            ("Take the picture out".into(), Remedy::TakeOut)
        } else {
            ("Bring the picture back".into(), Remedy::BringBack { picture: picture.clone() })
        })
    }
}

fn replacing((shown, text): (String, String), Range { start, end }: Range<usize>) -> Offer {
    (format!("Change it to {shown}"), Remedy::Replace { start, end, text })
}

fn marker(fact: &str) -> String {
    ["{{", fact, "}}"].concat()
}
