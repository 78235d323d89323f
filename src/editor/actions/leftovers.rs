//! What a starter made up and the owner can simply do without. It is found by comparing the draft
//! with the starters, so whatever the owner has made their own stays.

use super::delete::delete;
use super::unsay::unsay;
use crate::content::folder::{Folder, Starter};
use crate::content::go_live::{SHOP_WORDS, towns};
use crate::content::kind::{GALLERY, Kind, PUBLIC, REVIEWS, SETTINGS, WORDING};
use crate::content::pictures;
use crate::editor::api::{Empty, Example, Leftover, NewPage, OfExamples};
use crate::editor::blocking::throttled;
use crate::editor::mentions::Target;
use crate::editor::parsed::{Parsed, each_text, pointer, value_in};
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::workspace::Workspace;
use clap::ValueEnum;
use regex::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

/// The sample comes first.
static STARTERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let starters = Starter::value_variants().iter().map(|starter| Folder::starter(*starter));
    [Folder::built_in()].into_iter().chain(starters).collect()
});

/// Where a claim is in the settings, and the parts of it that show it to be the sample's.
const CLAIMS: [(&str, &[&str]); 3] =
    [("/claims/years", &[""]), ("/claims/jobs", &[""]), ("/badge", &["/text"])];

/// The same for what is made up in any starter.
const STANDING: [(&str, &[&str]); 3] = [
    ("/rating", &["/score", "/count"]),
    ("/other_rating", &["/score", "/count"]),
    ("/accreditation", &["/name", "/number"]),
];

pub async fn list(editor: Editor, _: Empty) -> Result<Vec<Leftover>, Refusal> {
    use Example::*;
    let draft = editor.workspace.draft().await?;
    let leftover = move |example| {
        let Removal { taken, has_own, replacement, .. } = Removal::of(example, &draft)?;
        let names =
            taken.iter().map(|it| text(it.get("name").unwrap_or(&it["label"])).into()).collect();
        Some(Leftover { example, names, has_own, replacement })
    };
    let all = [
        Reviews, Drawings, Logo, ReviewLink, Claims, Staff, Stories, Lines, Finding, PriceList,
        Towns, Shops, ShopWords,
    ];
    throttled(move || Ok(all.into_iter().filter_map(leftover).collect())).await
}

pub async fn clear(editor: Editor, OfExamples { examples }: OfExamples) -> Result<(), Refusal> {
    let is_taken = editor.previews.addresses_in_use().await?;
    let clear = move |workspace: &mut Workspace| {
        for example in examples {
            let Some(removal) = Removal::of(example, &workspace.draft()?) else { continue };
            removal.edited.iter().try_for_each(|document| workspace.change(document.written()?))?;
            if let Some((name, district)) = removal.replacement {
                let about = format!("Your local {{{{trade}}}} in {name}. Ring {{{{phone}}}}.");
                let value =
                    json!({ "name": name, "description": about, "postcode_areas": [district] });
                workspace.create(
                    NewPage {
                        kind: Kind::City,
                        title: name,
                        value,
                        alias: None,
                        edits: Default::default(),
                    },
                    &is_taken,
                )?;
            }
            removal.deleted.into_iter().try_for_each(|file| delete(workspace, file))?;
        }
        Ok(())
    };
    editor.workspace.once(clear).await
}

/// The draft without one sort of example.
#[derive(Default)]
struct Removal {
    taken: Vec<Value>,
    has_own: bool,
    replacement: Option<(String, String)>,
    edited: Vec<Parsed>,
    deleted: Vec<String>,
}

impl Removal {
    /// `None` if there is none of it left.
    fn of(example: Example, draft: &Folder) -> Option<Self> {
        let settings = || Parsed::of(SETTINGS, draft);
        let is_drawing = |name: &Value| is_shipped(&pictures::path_for(text(name)), draft);
        let mut it = Self::default();
        match example {
            Example::Reviews => {
                let is_sample = is_copy(&STARTERS, REVIEWS, "/row", &["/name"]);
                it.take(Parsed::of(REVIEWS, draft)?, "/row", is_sample);
                it.unlink_if_empty("/reviews", draft);
            }
            Example::Drawings => {
                it.take(Parsed::of(GALLERY, draft)?, "/photo", |photo| is_drawing(&photo["image"]));
                if !it.has_own {
                    (it.edited, it.deleted) = (Vec::new(), vec![GALLERY.into()]);
                }
                it.unlink_if_empty("/gallery", draft);
            }
            Example::Logo => it.take(settings()?, "/firm/wordmark", is_drawing),
            Example::ReviewLink => {
                let at = "/firm/review_url";
                it.take(settings()?, at, is_copy(&STARTERS, SETTINGS, at, &[""]));
            }
            Example::Claims => {
                for (at, marks) in CLAIMS {
                    let so_far = it.edited.pop().or_else(settings)?;
                    it.take(so_far, at, is_copy(&STARTERS[..1], SETTINGS, at, marks));
                }
                for (at, marks) in STANDING {
                    let so_far = it.edited.pop().or_else(settings)?;
                    it.take(so_far, at, is_copy(&STARTERS, SETTINGS, at, marks));
                }
                it.take_mentions(&["rating", "other_rating"], draft);
            }
            Example::Staff => {
                it.take(settings()?, "/staff", is_copy(&STARTERS, SETTINGS, "/staff", &["/name"]));
            }
            Example::Stories => {
                for town in Parsed::all_of(Kind::City, draft) {
                    let is_made_up = is_copy(&STARTERS, &town.file, "/job", &["/title", "/date"]);
                    if town.value["job"].is_array() {
                        it.take(town, "/job", is_made_up);
                    }
                }
            }
            Example::Lines => it.take_lines(draft)?,
            Example::Finding => {
                for at in ["/shop/parking", "/shop/coordinates", "/shop/directions"] {
                    let so_far = it.edited.pop().or_else(settings)?;
                    it.take(so_far, at, is_copy(&STARTERS, SETTINGS, at, &[""]));
                }
            }
            Example::PriceList => it.take_price_list(draft)?,
            Example::Towns => it.take_towns(&settings()?.value, draft),
            Example::ShopWords if settings()?.value["branch"][0].is_object() => {}
            Example::ShopWords => it.take_shop_words(draft),
            Example::Shops => {
                it.take(
                    settings()?,
                    "/branch",
                    is_copy(&STARTERS, SETTINGS, "/branch", &["/street"]),
                );
                // The towns that named one go back to the firm's own number.
                for mut town in Parsed::all_of(Kind::City, draft) {
                    let is_gone = |id: &Value| it.taken.iter().any(|shop| shop["id"] == *id);
                    if !extract(&mut town.value, "/branch", is_gone).is_empty() {
                        it.edited.push(town);
                    }
                }
            }
        }
        (!it.taken.is_empty()).then_some(it)
    }

    fn take(&mut self, mut document: Parsed, at: &str, is_example: impl Fn(&Value) -> bool) {
        self.taken.extend(extract(&mut document.value, at, is_example));
        self.has_own |= document.value.pointer(at).is_some();
        self.edited.push(document);
    }

    /// A menu's link to a page that has gone would stop publishing.
    fn unlink_if_empty(&mut self, address: &str, draft: &Folder) {
        if let Some(mut wording) = Parsed::of(WORDING, draft).filter(|_| !self.has_own) {
            for menu in ["/main_menu", "/footer_menu"] {
                extract(&mut wording.value, menu, |item| item["link"] == address);
            }
            self.edited.push(wording);
        }
    }

    /// The words that offer it go too.
    fn take_price_list(&mut self, draft: &Folder) -> Option<()> {
        let file = Some(format!("{PUBLIC}price-list.pdf")).filter(|it| is_shipped(it, draft))?;
        if let Some(mut about) = Parsed::of(&Kind::Page.file_for("about")?, draft) {
            let offer = format!(r", and there is a \[[^\]]*\]\(/{}\)", regex::escape(&file));
            let body =
                Regex::new(&offer).ok()?.replace(text(&about.value["body"]), "").into_owned();
            about.value["body"] = body.into();
            self.edited.push(about);
        }
        self.unlink_if_empty(&format!("/{file}"), draft);
        self.taken.push(Value::Null);
        self.deleted.push(file);
        Some(())
    }

    /// The business rate and the page that were there for the line's callers go with it.
    fn take_lines(&mut self, draft: &Folder) -> Option<()> {
        let is_made_up = is_copy(&STARTERS, SETTINGS, "/phones/line", &["/number"]);
        self.take(Parsed::of(SETTINGS, draft)?, "/phones/line", is_made_up);
        self.taken.first()?;
        let is_rate = is_copy(&STARTERS, SETTINGS, "/prices/job", &["/id", "/amount"]);
        let settings = &mut self.edited.first_mut()?.value;
        extract(settings, "/prices/job", |job| job["plus_vat"] == true && is_rate(job));
        let page = Kind::Page.file_for("trade")?;
        let is_theirs = is_copy(&STARTERS, &page, "/section", &[""]);
        let is_untouched = |page: &Value| {
            page["body"].as_str().is_none_or(|body| body.trim().is_empty())
                && page["section"].as_array().is_some_and(|all| all.iter().all(&is_theirs))
        };
        if value_in(draft, &page).is_some_and(|it| is_untouched(&it)) {
            self.deleted.push(page);
        }
        self.take_mentions(&["phones.line", "prices.job"], draft);
        Some(())
    }

    /// Takes out a starter's sentences about what has gone from these parts of the settings, or been deleted.
    fn take_mentions(&mut self, parts: &[&str], draft: &Folder) {
        let (Some(old), Some(new)) = (Parsed::of(SETTINGS, draft), self.edited.pop()) else {
            return;
        };
        let mut gone = Vec::from_iter(self.deleted.iter().map(|file| Target::of_file(file, draft)));
        for part in parts {
            let kept = new.value.pointer(&pointer(part));
            match old.value.pointer(&pointer(part)) {
                Some(Value::Array(items)) => {
                    let is_kept =
                        |item| kept.and_then(Value::as_array).is_some_and(|it| it.contains(item));
                    let taken = (0..items.len()).filter(|at| !is_kept(&items[*at]));
                    gone.extend(
                        taken.map(|at| Target::of_item(&old, &format!("{part}[{at}]"), draft)),
                    );
                }
                Some(_) if kept.is_none() => gone.push(Target::of_item(&old, part, draft)),
                _ => {}
            }
        }
        let others = Parsed::all_that_link(draft).filter(|it| {
            !gone.is_empty() && it.file != SETTINGS && !self.deleted.contains(&it.file)
        });
        for mut document in [new].into_iter().chain(others) {
            if unsay(&mut document, &gone, &STARTERS) || document.file == SETTINGS {
                self.edited.push(document);
            }
        }
    }

    fn take_shop_words(&mut self, draft: &Folder) {
        let kinds = [Kind::Wording, Kind::Service, Kind::Page];
        for mut document in kinds.into_iter().flat_map(|kind| Parsed::all_of(kind, draft)) {
            let before = self.taken.len();
            each_text(&mut document.value, &mut |_, _, text| {
                for words in &SHOP_WORDS {
                    if text.contains(words.typed) {
                        *text = text.replace(words.typed, words.without_shops);
                        self.taken.push(json!({ "name": words.phrase }));
                    }
                }
            });
            self.edited.extend((self.taken.len() > before).then_some(document));
        }
    }

    /// The firm's own town stays, or is added. On a live site, so do the towns near it.
    fn take_towns(&mut self, settings: &Value, draft: &Folder) {
        let [home, postcode] = ["town", "postcode"].map(|key| text(&settings["address"][key]));
        let mut examples = towns::examples(draft);
        examples.retain(|it| !(it.is_home || (it.is_near && settings["mode"] == "live")));
        for Parsed { file, value, .. } in Parsed::all_of(Kind::City, draft) {
            if examples.iter().any(|example| example.file == file) {
                self.taken.push(value);
                self.deleted.push(file);
            } else if text(&value["name"]).to_lowercase() == home.to_lowercase() {
                self.has_own = true;
            }
        }
        // The second half of a postcode always has three characters.
        let district = postcode.get(..postcode.len().saturating_sub(3)).unwrap_or_default().trim();
        self.replacement = (!self.has_own).then(|| (home.into(), district.into()));
    }
}

/// Tells whether a value has the same `marks` as one that a starter has `at` that place.
fn is_copy(
    starters: &[Folder],
    file: &str,
    at: &str,
    marks: &'static [&str],
) -> impl Fn(&Value) -> bool + use<> {
    let values = starters.iter().filter_map(|it| Some(value_in(it, file)?.pointer_mut(at)?.take()));
    let theirs = Vec::from_iter(values.flat_map(|it| it.as_array().cloned().unwrap_or(vec![it])));
    move |own| {
        *own != ""
            && theirs.iter().any(|it| marks.iter().all(|at| it.pointer(at) == own.pointer(at)))
    }
}

fn is_shipped(file: &str, draft: &Folder) -> bool {
    let bytes = |folder: &Folder| folder.files().get(file)?.bytes().ok();
    STARTERS.iter().filter_map(bytes).any(|theirs| bytes(draft) == Some(theirs))
}

/// Takes out the field `at` that place, or those of its items that are chosen. No empty list is left.
fn extract(value: &mut Value, at: &str, is_chosen: impl Fn(&Value) -> bool) -> Vec<Value> {
    let (parent, key) = at.rsplit_once('/').unwrap_or_default();
    let Some(Value::Object(fields)) = value.pointer_mut(parent) else { return Vec::new() };
    let (taken, is_emptied) = match fields.get_mut(key) {
        Some(Value::Array(items)) => {
            (Vec::from_iter(items.extract_if(.., |item| is_chosen(item))), items.is_empty())
        }
        Some(field) if is_chosen(field) => (vec![field.take()], true),
        _ => (Vec::new(), false),
    };
    fields.retain(|name, _| !is_emptied || name != key);
    taken
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}
