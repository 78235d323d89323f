//! Which addresses may be linked to, and how they are written.

use super::Targets;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use std::ops::Range;

use url::Url;

/// What Markdown or a placeholder would take for its own.
const MARKS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'(')
    .add(b')')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// Whether a link to it is of a kind that the site allows.
pub fn is_allowed(href: &str) -> bool {
    Url::parse(href).map_or(true, |url| ["http", "https", "mailto", "tel"].contains(&url.scheme()))
}

/// Where an allowed link leads on the new site.
pub fn target(href: &str, targets: &mut dyn Targets) -> Option<String> {
    let target = match Url::parse(href) {
        Ok(url) if url.scheme() == "tel" => {
            url.as_str().replace("%20", "").replace([' ', '(', ')'], "")
        }
        Ok(url) if url.scheme() == "mailto" => url.into(),
        _ => targets.link(href)?,
    };
    let target = utf8_percent_encode(&target, MARKS).to_string();
    let starts = ["/", "#", "https://", "http://", "mailto:", "tel:"];
    let lower = target.to_lowercase();
    let is_sound = starts.iter().any(|start| lower.starts_with(start));
    (is_sound && !target.starts_with("//") && !target.ends_with(':')).then_some(target)
}

/// The web addresses in some text, without the punctuation that follows them.
pub fn bare(text: &str) -> impl Iterator<Item = Range<usize>> {
    pattern!(r#"https?://\w[^\s<>"“”]*"#).find_iter(text).map(|found| {
        let has_bracket = found.as_str().contains('(');
        let ends = |c: char| ".,;:!?'’]*".contains(c) || (c == ')' && !has_bracket);
        found.start()..found.start() + found.as_str().trim_end_matches(ends).len()
    })
}

pub fn is_picture(href: &str) -> bool {
    let path = crate::content::links::path_of(href).to_lowercase();
    [".jpg", ".jpeg", ".png", ".webp", ".gif", ".svg", ".avif"]
        .iter()
        .any(|end| path.ends_with(end))
}

/// The page where an embedded video or map can be seen, and the words for a link to it.
pub fn embedded(src: &str) -> Option<(String, &'static str)> {
    const VIDEO: &str = "Watch the video";
    let url = Url::parse("https://old.invalid").ok()?.join(src).ok()?;
    let host = url.host_str()?.trim_start_matches("www.");
    let id = url.path().rsplit('/').next()?;
    match host {
        "youtube.com" | "youtube-nocookie.com"
            if url.path().starts_with("/embed/") && id != "videoseries" =>
        {
            Some((format!("https://www.youtube.com/watch?v={id}"), VIDEO))
        }
        "player.vimeo.com" if url.query().is_none_or(|query| !query.starts_with("h=")) => {
            Some((format!("https://vimeo.com/{id}"), VIDEO))
        }
        "youtube.com" | "youtu.be" | "vimeo.com" | "player.vimeo.com" | "dailymotion.com" => {
            Some((url.into(), VIDEO))
        }
        "google.com" | "google.co.uk" | "maps.google.com" | "maps.google.co.uk"
            if url.path().starts_with("/maps") =>
        {
            // Google shows an embedded map only in a frame, so the link searches for its place.
            let place = url.query_pairs().find_map(|(name, value)| match &*name {
                "q" => Some(value.into_owned()),
                "pb" => {
                    let field = |mark| value.split('!').find_map(|part| part.strip_prefix(mark));
                    Some(format!("{},{}", field("3d")?, field("2d")?))
                }
                _ => None,
            })?;
            let search = [("api", "1"), ("query", &place)];
            let url = Url::parse_with_params("https://www.google.com/maps/search/", search).ok()?;
            Some((url.into(), "See the map"))
        }
        "openstreetmap.org" => Some((url.into(), "See the map")),
        _ => None,
    }
}
