//! Takes out a starter's sentences about things that are being cleared away. The owner's own stay.

use crate::content::folder::Folder;
use crate::editor::mentions::Target;
use crate::editor::parsed::{Parsed, each_text, value_in};

/// Whether it had any.
pub fn unsay(document: &mut Parsed, gone: &[Target], starters: &[Folder]) -> bool {
    let (mut theirs, kind) = (Vec::new(), document.kind);
    for mut value in starters.iter().filter_map(|it| value_in(it, &document.file)) {
        each_text(&mut value, &mut |_, _, text| theirs.push(text.clone()));
    }
    let mut has_changed = false;
    each_text(&mut document.value, &mut |_, key, text| {
        // A field that is only a link or an id is no sentence.
        let is_kept = |sentence: &&str| {
            !sentence.trim().contains(' ')
                || gone.iter().all(|it| it.find(kind, key, sentence).is_empty())
                || !theirs.iter().any(|it| it.contains(sentence.trim()))
        };
        let paragraph = |whole: &str| {
            let kept = String::from_iter(sentences(whole).into_iter().filter(is_kept));
            if kept == whole {
                Some(kept)
            } else {
                Some(kept.trim().to_owned()).filter(|it| !it.is_empty())
            }
        };
        let rest = Vec::from_iter(text.split("\n\n").filter_map(paragraph)).join("\n\n");
        has_changed |= rest != *text;
        *text = rest;
    });
    has_changed
}

/// Each has the space after it. An item of a list counts as one.
fn sentences(paragraph: &str) -> Vec<&str> {
    let stops = [". ", ".\n", "? ", "?\n"].into_iter().flat_map(|it| paragraph.match_indices(it));
    let items = paragraph.match_indices("\n- ").map(|(at, _)| at + 1);
    let mut cuts =
        Vec::from_iter(stops.map(|(at, _)| at + 2).chain(items).chain([0, paragraph.len()]));
    cuts.sort_unstable();
    cuts.windows(2).map(|ends| &paragraph[ends[0]..ends[1]]).collect()
}
