//! What a page's own CSS hides.

use std::collections::HashSet;

pub fn hides(declarations: &str) -> bool {
    pattern!(r"(?i)(^|[;\s])(display\s*:\s*none|visibility\s*:\s*hidden|(left|top|text-indent)\s*:\s*-\d{3,}\d)").is_match(declarations)
}

/// The classes that frameworks hide with, unless another shows the part on some screens.
pub fn is_hiding_class(classes: &str) -> bool {
    pattern!(r"(^|\s)((d|display)-none|((is|u|uk|elementor)-)?hidden|hide)(\s|$)").is_match(classes)
        && !pattern!(r"(sm|md|lg|xl)[:-](block|inline|flex|grid|table)").is_match(classes)
}

/// The last name of each selector that is hidden on every screen, such as `.old` or `#offer`.
pub fn hidden_names(sheet: &str) -> HashSet<String> {
    let sheet = pattern!(r"(?s)/\*.*?(\*/|\z)").replace_all(sheet, "");
    let (mut hidden, mut shown, mut open) = (HashSet::new(), HashSet::new(), Vec::new());
    for piece in sheet.split_inclusive(['{', '}']) {
        if let Some(selectors) = piece.strip_suffix('{') {
            open.push(selectors);
            continue;
        }
        let selectors = open.pop().unwrap_or_default().split(',');
        let names = selectors.filter_map(|it| pattern!(r"[.#:]?[\w-]+\z").find(it.trim()));
        let names = names.map(|it| it.as_str().to_owned());
        // A rule inside another, such as `@media`, is for some screens only.
        match (open.is_empty(), hides(piece)) {
            (true, true) => hidden.extend(names),
            (false, false) if piece.contains("display") => shown.extend(names),
            _ => {}
        }
    }
    &hidden - &shown
}

/// The same, of every `<style>` in a page.
pub fn hidden_in(html: &str) -> HashSet<String> {
    let sheets = pattern!(r"(?is)<style[^<>]*>(.*?)</style>").captures_iter(html);
    let sheet: String = sheets.map(|it| it.extract::<1>().1[0]).collect();
    // WordPress's paragraphs may have been put into it.
    hidden_names(&pattern!(r"</?(p|br) ?/?>").replace_all(&sheet, " "))
}

pub const CROSS: &str = "✗";

/// The tick or cross that an icon font draws for these classes.
pub fn icon(classes: &str) -> Option<&'static str> {
    let found = pattern!(r"\b(?:fa|icon|eicon|dashicons|bi)-(?:circle-|square-)?(?:(check|yes|tick)|times|xmark|close|remove|cross|ban|no|x)\b").captures(classes)?;
    Some(if found.get(1).is_some() { "✓" } else { CROSS })
}
