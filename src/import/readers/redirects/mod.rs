//! Lists of redirects, from a plug-in, a static host or Apache.

mod apache;
mod netlify;
mod pattern;
mod table;

use crate::content::read::decode::decode;
use crate::error::Error;
use crate::import::found::{Found, OldRedirect};
use crate::import::report::{Item, Note};
use crate::import::tree::Tree;
use url::{Position, Url};

const LIMIT_MB: u64 = 20;
const MOST_RULES: usize = 50_000;
/// Enough to get past the caching and security settings at the top of an `.htaccess`.
const START: u64 = 200_000;
const SITE_WIDE: &str = "it applies to the whole site, which is a job for your host or domain";

/// One line of a list.
struct Rule {
    name: String,
    status: u16,
    /// What it becomes, or why it cannot be kept.
    rows: Result<Vec<OldRedirect>, String>,
}

type Parse = fn(&str) -> Vec<Rule>;

pub fn recognises(tree: &Tree) -> Result<bool, Error> {
    Ok(!lists(tree)?.is_empty())
}

pub fn read(tree: &Tree) -> Result<Found, Error> {
    let mut found = Found::default();
    for (name, parse) in lists(tree)? {
        let text = decode(&tree.read(name, LIMIT_MB)?).map_err(|(line, fault)| {
            tree.refused(format!("line {line} of {name:?}: {}. Export it again", fault.cause))
        })?;
        if text.lines().count() > MOST_RULES {
            return Err(tree.refused(format!("{name:?} is over the limit of {MOST_RULES} lines")));
        }
        parse(&text).into_iter().for_each(|rule| add(rule, &mut found));
    }
    Ok(found)
}

/// A file given alone may have any name. Among others, it must be where a site keeps its list.
fn lists(tree: &Tree) -> Result<Vec<(&str, Parse)>, Error> {
    let is_alone = tree.names().nth(1).is_none();
    let top = tree.names().map(|name| name.matches('/').count()).min().unwrap_or_default();
    let mut lists = Vec::new();
    for name in tree.names() {
        let mut parts = name.rsplit('/');
        let file = parts.next().unwrap_or_default().to_lowercase();
        let is_published = matches!(parts.next(), Some("static" | "public" | "public_html"));
        let is_named = file.contains("redirect") || file.contains("htaccess");
        let is_placed = name.matches('/').count() <= top + usize::from(is_published);
        let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
        let is_plain = matches!(extension, "" | "txt" | "htaccess" | "conf");
        if !(is_alone && !matches!(extension, "md" | "markdown" | "mdx" | "xml" | "json")
            || is_placed && (extension == "csv" || is_named && is_plain))
        {
            continue;
        }
        let start = tree.start_of(name, START)?;
        let (start, _, _) = encoding_rs::UTF_8.decode(&start);
        let parse: Parse = match file.as_str() {
            "_redirects" => netlify::rules,
            _ if apache::recognises(&start) || is_alone && file == ".htaccess" => apache::rules,
            _ if table::recognises(&start, is_alone || is_named) => table::rules,
            _ if extension != "csv" && netlify::recognises(&start) => netlify::rules,
            _ => continue,
        };
        lists.push((name, parse));
    }
    Ok(lists)
}

fn add(Rule { name, status, rows }: Rule, found: &mut Found) {
    let rows = match status {
        301..=303 | 307 | 308 => rows,
        200 => Err("it shows another address's content, and is not a redirect".into()),
        404 | 410 | 451 => {
            Err(format!("it has no target ({status}), and will answer \"not found\""))
        }
        _ => Err(format!("its status, {status}, is not that of a redirect")),
    };
    match rows.and_then(|rows| rows.into_iter().map(checked).collect::<Result<Vec<_>, _>>()) {
        Err(why) => found.left_out.push(Item::left_out("redirect", &name, why)),
        Ok(rows) => {
            found.redirects.extend(rows);
            if !matches!(status, 301 | 308) {
                let text = format!(
                    "this redirect was temporary ({status}), but those in redirects.csv are \
                     permanent. Remove its row if you mean to use the address again"
                );
                found.notes.push(Note { about: name, text });
            }
        }
    }
}

fn checked(OldRedirect { from, to }: OldRedirect) -> Result<OldRedirect, String> {
    let from = address(&from).ok_or("it does not start from an address")?;
    let to = address(&to).ok_or("its target is not a path, or an http or https address")?;
    let url = Url::parse(&from).ok();
    let path = url.as_ref().map_or(from.as_str(), |url| &url[Position::BeforePath..]);
    let folder = path.strip_suffix("/*").filter(|folder| !folder.contains('?'));
    if folder == Some("") || url.is_some() && path == "/" {
        return Err(SITE_WIDE.into());
    }
    if folder.unwrap_or(path).contains('*') {
        return Err("a * can only stand for all that is in a folder, as in /news/*".into());
    }
    if folder.is_none() && to.contains(":splat") {
        return Err("its target has :splat, but it has no * to fill that".into());
    }
    Ok(OldRedirect { from, to })
}

/// A path, given any slash that it lacks, or an address on the web.
fn address(typed: &str) -> Option<String> {
    if typed.is_empty() || typed.contains(|c: char| c.is_control() || c == '\\') {
        return None;
    }
    let has_host = typed.starts_with("//") || typed.starts_with("www.");
    let typed = match has_host {
        true => format!("https://{}", typed.trim_start_matches('/')),
        false => typed.to_owned(),
    };
    match Url::parse(&typed) {
        Ok(url) => matches!(url.scheme(), "http" | "https").then(|| url.into()),
        Err(url::ParseError::RelativeUrlWithoutBase) => {
            Some(format!("/{}", typed.trim_start_matches('/')))
        }
        Err(_) => None,
    }
}

fn row(from: impl Into<String>, to: impl Into<String>) -> OldRedirect {
    OldRedirect { from: from.into(), to: to.into() }
}
