//! Findings and places as an owner would say them, with no file names or syntax.

use super::api::Problem;
use crate::content::folder::Folder;
use crate::content::problem::Problems;

pub fn problems(_problems: &Problems, _folder: &Folder) -> Vec<Problem> {
    Vec::new()
}

/// Such as "Harrogate", "Your firm" or "Picture: van".
pub fn title(file: &str, _folder: &Folder) -> String {
    file.into()
}

/// Such as "Prices, Lock change".
pub fn place(file: &str, _field: &str, folder: &Folder) -> String {
    title(file, folder)
}

/// What to call a placeholder, such as "Emergency number".
pub fn fact(name: &str) -> String {
    name.into()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
