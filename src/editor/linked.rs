//! Which downloads belong to a page, and so wait with it or go with it.

use super::parsed::{Parsed, each_text, value_in};
use super::sections;
use crate::content::folder::Folder;
use crate::content::kind::{Kind, PUBLIC, REDIRECTS};
use crate::content::links::path_of;
use percent_encoding::percent_decode_str;
use serde_json::Value;

/// The downloads that `documents` lead to, and that no other page does.
pub fn downloads_only_in(documents: &[String], folder: &Folder) -> Vec<String> {
    let mut own = Vec::from_iter(documents.iter().filter_map(|file| Parsed::of(file, folder)));
    let redirects = value_in(folder, REDIRECTS).unwrap_or_default();
    let downloads = folder.files().keys().filter(|file| file.starts_with(PUBLIC));
    let mut linked: Vec<_> = (downloads.map(|file| (file, addresses_of(file, &redirects))))
        .filter(|(_, addresses)| own.iter_mut().any(|document| gives_any(document, addresses)))
        .collect();
    let mut others = Parsed::all_that_link(folder)
        .filter(|it| it.kind != Kind::Redirects && !documents.contains(&it.file));
    while !linked.is_empty()
        && let Some(mut other) = others.next()
    {
        linked.retain(|(_, addresses)| !gives_any(&mut other, addresses));
    }
    linked.into_iter().map(|(file, _)| file.clone()).collect()
}

/// Those of a page's own downloads that only its hidden sections lead to.
pub fn downloads_only_hidden_in(file: &str, folder: &Folder) -> Vec<String> {
    let Some(mut page) = Parsed::of(file, folder) else { return Vec::new() };
    let hidden = sections::listed(&mut page.value).filter(|it| it["hidden"] == true);
    if hidden.map(Value::take).count() == 0 {
        return Vec::new();
    }
    let redirects = value_in(folder, REDIRECTS).unwrap_or_default();
    let mut downloads = downloads_only_in(&[file.into()], folder);
    downloads.retain(|it| !gives_any(&mut page, &addresses_of(it, &redirects)));
    downloads
}

/// A file's own address, and each old one that is redirected to it.
fn addresses_of(file: &str, redirects: &Value) -> Vec<String> {
    let rows = redirects["row"].as_array().into_iter().flatten();
    let cell = |row: &Value, name: &str| comparable(path_of(row[name].as_str().unwrap_or("/")));
    let mut addresses = vec![comparable(&format!("/{file}"))];
    while let Some(row) = rows
        .clone()
        .find(|row| addresses.contains(&cell(row, "to")) && !addresses.contains(&cell(row, "from")))
    {
        addresses.push(cell(row, "from"));
    }
    addresses
}

/// Anywhere in its text, as an address can be given in full or without being a link.
fn gives_any(document: &mut Parsed, addresses: &[String]) -> bool {
    let mut is_given = false;
    each_text(&mut document.value, &mut |_, _, text| {
        let text = comparable(text);
        let ends_at =
            |at: usize| !text[at..].starts_with(|it: char| it.is_alphanumeric() || it == '-');
        is_given |= (addresses.iter().filter(|address| !address.is_empty()))
            .any(|address| text.match_indices(address).any(|(at, _)| ends_at(at + address.len())));
    });
    is_given
}

fn comparable(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_lowercase().trim_end_matches('/').to_owned()
}
