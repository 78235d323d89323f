//! Gives a page a new address, and keeps everything that led to the old one working.

use super::mentions::{Mention, Names, each_text};
use super::pages::{self, Page, endings, is_shown, rows};
use super::{ONE_WORKER, Open, apart, gone};
use crate::content::folder::{Changes, Folder, Starter};
use crate::content::values::slug::slugify;
use crate::editor::api::Kind;
use crate::editor::refusal::Refusal;
use crate::editor::{Editor, words};
use crate::site::Site;
use crate::site::address::tidy;
use crate::site::cross_check::is_servers_own;
use axum::Json;
use axum::extract::State;
use jiff::civil::Date;
use serde::Deserialize;
use serde_json::{Value, json};

const LONGEST_SLUG: usize = 200;

#[derive(Deserialize)]
pub struct Asked {
    file: String,
    slug: String,
}

pub async fn rename(
    State(editor): State<Editor>,
    Json(Asked { file, slug }): Json<Asked>,
) -> Result<Json<Value>, Refusal> {
    let slug = slugify(&slug);
    if slug.is_empty() || slug.len() > LONGEST_SLUG {
        let message = format!("An address needs letters or digits, and at most {LONGEST_SLUG}.");
        return Err(Refusal::because(message));
    }
    let fixed =
        || Refusal::because("Only a service, town, article or page can change its address.");
    let old = Page::of(&file).ok_or_else(fixed)?;
    if old.slug == slug {
        return Ok(Json(json!({ "file": file })));
    }
    let new_file = old.kind.file_for(&slug).ok_or_else(fixed)?;
    let new = Page::of(&new_file).ok_or_else(fixed)?;

    // The routes decide what is reserved. They are asked about a starter, as the draft may not load.
    let source = editor.with(|workspace| Ok(workspace.source.clone())).await?;
    let today = source.clock.now().date();
    let starter = Folder::starter(Starter::SoleTrader);
    let reserved =
        apart(move || Ok(Site::outline(starter, &source, ONE_WORKER)?.0.reserved)).await?;
    if is_servers_own(&new.folder, &slug)
        || reserved.get(&new.folder).is_some_and(|it| it.contains(&slug))
    {
        let message = format!("The site itself uses {}. Choose another address.", new.address);
        return Err(Refusal::because(message));
    }

    editor
        .with(move |workspace| {
            let (draft, published) = (workspace.draft()?, workspace.published()?);
            if let Some(other) = new.file_in(&draft) {
                let (title, address) = (words::title(other, &draft), &new.address);
                return Err(Refusal::because(format!(
                    "“{title}” already has {address}. Choose another address."
                )));
            }
            let renaming =
                Renaming { names: Names::of_file(&file, &draft), file, old, new_file, new };
            let mut changes = renaming.moved_and_mended(&draft)?;
            renaming.redirect(&draft, &published, today, &mut changes)?;
            workspace.change(changes)?;
            Ok(Json(json!({ "file": renaming.new_file })))
        })
        .await
}

struct Renaming {
    names: Names,
    file: String,
    old: Page,
    new_file: String,
    new: Page,
}

impl Renaming {
    fn moved_and_mended(&self, draft: &Folder) -> Result<Changes, Refusal> {
        let bytes = draft.files().get(&self.file).ok_or_else(gone)?.bytes()?;
        let mut changes = Changes::from([(self.file.clone(), Some(bytes.into()))]);
        for mut document in Open::all(draft).filter(|it| it.kind != Kind::Redirects) {
            if self.mend(&mut document) {
                document.add_to(&mut changes)?;
            }
        }
        let moved = changes.insert(self.file.clone(), None).flatten();
        changes.insert(self.new_file.clone(), moved);
        Ok(changes)
    }

    /// Whether it had anything to mend.
    fn mend(&self, document: &mut Open) -> bool {
        let mut has_changed = false;
        each_text(&mut document.value, &mut |_, key, text| {
            // From the end, so that the earlier ones stay where they were found.
            for mention in self.names.find(document.kind, key, text).into_iter().rev() {
                match mention {
                    Mention::Id => text.clone_from(&self.new.slug),
                    Mention::Address(at) => text.replace_range(at, &self.new.address),
                    Mention::Other => continue,
                }
                has_changed = true;
            }
        });
        has_changed
    }

    fn redirect(
        &self,
        draft: &Folder,
        published: &Folder,
        today: Date,
        changes: &mut Changes,
    ) -> Result<(), Refusal> {
        let (old, new) = (&self.old.address, &self.new.address);
        let mut redirects = pages::redirects(draft)?;
        let before = rows(&mut redirects).clone();
        self.mend(&mut redirects);
        let rows = rows(&mut redirects);

        let now = Open::of(&self.file, draft).map(|it| it.value).unwrap_or_default();
        let (now_has, new_names) = (endings(&now), Names::of_file(&self.new_file, draft));
        rows.retain(|row| {
            let from = row["from"].as_str().unwrap_or_default();
            let ending = new_names.address_in(from).map(|at| tidy(&from[at.end..]));
            !ending.is_some_and(|ending| now_has.iter().any(|it| tidy(it) == ending))
        });

        let was = self.old.file_in(published).and_then(|file| Open::of(file, published));
        // A redirect to a hidden page would stop the site from loading.
        if let Some(was) = was.filter(|was| is_shown(&was.value, today) && is_shown(&now, today)) {
            for ending in endings(&was.value) {
                let from = format!("{old}{ending}");
                let to = format!("{new}{}", if now_has.contains(&ending) { &ending } else { "" });
                let is_there =
                    |row: &Value| row["from"].as_str().is_some_and(|it| tidy(it) == from);
                if !rows.iter().any(is_there) {
                    rows.push(json!({ "from": from, "to": to }));
                }
            }
        }

        if *rows == before {
            return Ok(());
        }
        if rows.is_empty() && !published.files().contains_key(&redirects.file) {
            changes.insert(redirects.file, None);
            return Ok(());
        }
        redirects.add_to(changes)
    }
}
