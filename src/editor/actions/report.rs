//! The importer's words, which are for the command line, as the editor says them.

use crate::content::folder::Folder;
use crate::editor::refusal::Refusal;
use crate::editor::words::{capitalised, fact, title};
use crate::error::Error;
use crate::import::report::{Outcome, Report};
use regex::{Captures, Regex};
use std::path::Path;
use std::sync::LazyLock;

/// In order, so that a phrase is replaced before any part of it.
const PHRASES: [(&str, &str); 22] = [
    (
        "`check` failed here before the import, and still will. Run it for the whole list",
        "there was already something to put right here. The checklist has it",
    ),
    ("it would fail `check`", "it has mistakes"),
    ("`check` would then fail", "the site would then have mistakes"),
    ("remove its `draft` line", "then stop hiding it"),
    ("remove the `draft` line", "stop hiding it"),
    (
        "Remove that row, and then the `draft` line",
        "Remove that redirect, and then stop hiding this",
    ),
    ("Give the old site's uploads folder with --uploads", "Add a zip of the old site's pictures"),
    ("Import again with --uploads", "Import again with a zip of the old site's uploads"),
    ("put it in files/", "add it to your downloads"),
    ("in the uploads folder", "among the pictures that you sent"),
    ("Put a copy in images/", "Upload a copy"),
    ("Add a row to redirects.csv", "Add a redirect"),
    ("redirects.csv sends", "a redirect sends"),
    ("which redirects.csv cannot express", "which a redirect here cannot do"),
    ("add it to reviews.csv", "add it to your reviews"),
    ("delete this file", "delete this copy"),
    ("This file is left", "This page is left"),
    ("Correct `date`", "Correct its date"),
    (", or unzip it first", ""),
    ("the zip or folder from", "the zip from"),
    ("the folder that holds the site's Markdown", "a zip of the site's Markdown"),
    ("Give one of these", "Choose one of these"),
];

/// A file of the content folder with any line and column, or a line alone.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let file = r"(?:services|locations|blog|pages|images|files)/[\w./-]+\.\w+|\w+\.(?:toml|csv)";
    Regex::new(&format!(r"(^|[\s`(])({file})(?::\d+)*|^line \d+: ")).expect("it is valid")
});
static FACT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(write )?`?\{\{([\w.-]+)\}\}`?").expect("it is valid"));
static QUOTED: LazyLock<Regex> = LazyLock::new(|| Regex::new("`([^`]*)`").expect("it is valid"));

/// `folder` has the import's changes laid over it.
pub fn for_owner(mut report: Report, folder: &Folder) -> Report {
    for item in &mut report.items {
        if let Outcome::Imported { file } | Outcome::Draft { file, .. } = &mut item.outcome {
            *file = title(file, folder);
        }
        if let Outcome::Draft { why, .. } | Outcome::LeftOut { why } = &mut item.outcome {
            *why = plain(why, folder);
        }
    }
    for note in &mut report.notes {
        if folder.files().contains_key(&note.about) {
            note.about = title(&note.about, folder);
        }
        note.text = plain(&note.text, folder);
    }
    report
}

/// An upload is called by its name, and no path of the server is given.
pub fn refusal<'a>(
    error: &Error,
    uploads: impl Iterator<Item = &'a Path>,
    root: &Path,
    folder: &Folder,
) -> Refusal {
    let mut message = error.to_string();
    for path in uploads {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        message = message.replace(&*path.to_string_lossy(), &format!("“{name}”"));
    }
    let record = root.join(crate::import::RECORD);
    let message = message.replace(&*record.to_string_lossy(), "the record of earlier imports");
    let message = message.replace(&*root.join("").to_string_lossy(), "");
    Refusal::because(capitalised(&plain(&message, folder)))
}

fn plain(text: &str, folder: &Folder) -> String {
    let text = PHRASES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let text = PLACE.replace_all(&text, |found: &Captures| match found.get(2) {
        Some(file) if folder.files().contains_key(file.as_str()) => match &found[1] {
            "`" => format!("`{}", title(file.as_str(), folder)),
            before => format!("{before}“{}”", title(file.as_str(), folder)),
        },
        Some(_) => found[0].to_owned(),
        None => String::new(),
    });
    let text = FACT.replace_all(&text, |found: &Captures| {
        format!("{}“{}”", found.get(1).map_or("", |_| "insert the fact "), fact(&found[2]))
    });
    QUOTED.replace_all(&text, "“$1”").into()
}
