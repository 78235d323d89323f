//! Reading and saving one document of the draft.

use super::records::{Edit, is_content};
use super::state::Workspace;
use super::store::digest_of;
use crate::content::document;
use crate::content::kind::{Kind, Page};
use crate::content::read::limit_mb;
use crate::content::values::slug::slugify;
use crate::editor::api::{Document, Edited, NewPage};
use crate::editor::parsed::Parsed;
use crate::editor::refusal::Refusal;
use crate::site::cross_check::is_servers_own;
use axum::http::StatusCode;
use serde_json::{Value, json};
use std::collections::HashSet;

const LONGEST_SLUG: usize = 80;

impl Workspace {
    pub fn document(&self, name: &str) -> Result<Document, Refusal> {
        let (kind, file) = (kind_of(name)?, name.to_owned());
        let Some(found) = self.current(name)? else {
            return Ok(Document { file, kind, version: None, value: json!({}) });
        };
        let bytes =
            found.read(limit_mb(name)).map_err(|fault| unreadable(&fault.cause.to_string()))?;
        let value = document::read(kind, &bytes).map_err(|cause| unreadable(&cause))?;
        Ok(Document { file, kind, version: Some(digest_of(&bytes.into())?), value })
    }

    pub fn save(&mut self, Edited { file, version, value }: Edited) -> Result<Document, Refusal> {
        let name = file.as_str();
        let (kind, now) = (kind_of(name)?, self.document(name)?);
        let base = self.base(name)?;
        let edit = self.draft.files.get(name).cloned().unwrap_or(Edit::new(base.clone(), base));
        let bytes = written(name, &self.store.bytes(&edit.layout)?.unwrap_or_default(), &value)?;
        let value = document::read(kind, &bytes).map_err(unwritable)?;
        // A save whose answer was lost is sent again, and is no clash.
        if value == now.value && now.version.is_some() {
            return Ok(now);
        }
        if version != now.version {
            let message = "This was changed somewhere else while you were editing it.";
            let refusal = Refusal::new(StatusCode::CONFLICT, message);
            return Err(Refusal { theirs: Some(now.into()), ..refusal });
        }
        let is_as_published = match self.file(&edit.base) {
            Some(base) => Parsed::read(name, &base).is_some_and(|base| base.value == value),
            None => !kind.is_page() && is_blank(&value),
        };
        let new =
            if is_as_published { edit.base.clone() } else { Some(self.store.add(&bytes.into())?) };
        let mut files = self.draft.files.clone();
        files.insert(name.into(), Edit { new, ..edit });
        self.commit(files)?;
        self.document(name)
    }

    /// `is_taken` tells whether the site has another use for an address.
    pub fn create(
        &mut self,
        NewPage { kind, title, value }: NewPage,
        is_taken: impl Fn(&Page) -> bool,
    ) -> Result<Document, Refusal> {
        let slug = slugify(&format!("{:.LONGEST_SLUG$}", slugify(&title)));
        if slug.is_empty() {
            return Err(Refusal::because("Give it a name with letters or numbers in it."));
        }
        // A page that is deleted but still published has its address until then.
        let names = self.published.files().keys().chain(self.draft.files.keys());
        let used: HashSet<_> = names.filter_map(|name| Some(Page::of(name)?.address)).collect();
        let is_free = |page: Page| {
            !is_servers_own(page.folder, &page.slug)
                && !used.contains(&page.address)
                && !is_taken(&page)
        };
        let slugs = [slug.clone()].into_iter().chain((2..).map(|count| format!("{slug}-{count}")));
        let mut files = slugs.map_while(|slug| kind.file_for(&slug));
        let name = files.find(|file| Page::of(file).is_some_and(is_free));
        let name = name.ok_or(Refusal::because("Your site has only one of those."))?;
        self.change([(name.clone(), Some(written(&name, b"", &value)?.into()))].into())?;
        self.document(&name)
    }
}

fn kind_of(name: &str) -> Result<Kind, Refusal> {
    let kind = Kind::of(name).filter(|_| is_content(name));
    kind.ok_or(Refusal::new(StatusCode::NOT_FOUND, "Your site has no such part."))
}

fn written(name: &str, old: &[u8], value: &Value) -> Result<Vec<u8>, Refusal> {
    let (kind, limit) = (kind_of(name)?, limit_mb(name));
    let within = |size: usize, times: u64| {
        let message = format!("That is too long to save. The most it can hold is {limit} MB.");
        let fits = size as u64 <= times * limit * 1_000_000;
        fits.then_some(()).ok_or(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message))
    };
    if !value.is_object() {
        return Err(unwritable("it has no fields".into()));
    }
    // What is far too long is refused without the work of writing it.
    within(value.to_string().len(), 4)?;
    let bytes = document::write(kind, old, value).map_err(unwritable)?;
    within(bytes.len(), 1).map(|()| bytes)
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.values().all(is_blank),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

fn unreadable(cause: &str) -> Refusal {
    Refusal::because(format!(
        "This was changed outside the editor, and cannot be read now. \
         Ask whoever looks after your site to put it right. They will want to know: {cause}"
    ))
}

fn unwritable(cause: String) -> Refusal {
    Refusal::because(format!("That could not be saved: {cause}"))
}
