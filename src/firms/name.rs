//! A firm's host name, and the two other names that lead to it.

use crate::content::folder::is_stray;
use axum::extract::Request;
use axum::http::header::HOST;
use axum::http::uri::Authority;
use std::borrow::Borrow;
use std::fmt;
use std::path::Path;
use url::Url;

const EDITOR: &str = "edit.";
const WWW: &str = "www.";
/// It is also part of a file's name, which may have 255.
const LONGEST: usize = 200;

/// As DNS has it: lower case, with an international name in Punycode. It is safe in a path.
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Name(String);

/// What a host is to its firm.
#[derive(Debug, PartialEq)]
pub enum Role {
    Site,
    OtherSpelling,
    Editor,
}

impl Name {
    /// As a person types or pastes it.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let scheme = if typed.contains("://") { "" } else { "https://" };
        let url = Url::parse(&format!("{scheme}{}", typed.trim())).ok();
        let is_bare = |url: &Url| url.port().is_none() && url.path() == "/" && url.username() == "";
        let host =
            url.as_ref().filter(|url| is_bare(url)).and_then(Url::domain).unwrap_or_default();
        Self::exact(host.trim_end_matches('.')).ok_or_else(|| match host.starts_with(EDITOR) {
            true => "a name that starts with `edit.` is a firm's editor: give the site's".into(),
            false => "give the site's name alone, such as www.my-firm.co.uk".into(),
        })
    }

    pub fn exact(host: &str) -> Option<Self> {
        let is_label = |label: &str| {
            (1..=63).contains(&label.len())
                && label.trim_matches('-') == label
                && label.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        let bare = host.strip_prefix(WWW).unwrap_or(host);
        let (_, last) = bare.rsplit_once('.')?;
        let is_name = host.len() <= LONGEST
            && host.split('.').all(is_label)
            && last.starts_with(char::is_alphabetic)
            && !is_stray(Path::new(host))
            && ![EDITOR, WWW].iter().any(|prefix| bare.starts_with(prefix));
        is_name.then(|| Self(host.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn editor_origin(&self) -> String {
        format!("https://{}", self.editor())
    }

    /// Without `www`, whichever spelling the firm has.
    pub fn of_editor(origin: &str) -> Option<Self> {
        Self::exact(origin.strip_prefix("https://")?.strip_prefix(EDITOR)?)
    }

    pub fn other_spelling(&self) -> String {
        other_spelling(&self.0)
    }

    pub fn editor(&self) -> String {
        format!("{EDITOR}{}", self.0.strip_prefix(WWW).unwrap_or(&self.0))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

fn other_spelling(host: &str) -> String {
    host.strip_prefix(WWW).map_or_else(|| format!("{WWW}{host}"), str::to_owned)
}

/// The firm that `host` leads to. `named` finds one by its own name.
pub fn resolve<T>(host: &str, named: impl Fn(&str) -> Option<T>) -> Option<(Role, T)> {
    match host.strip_prefix(EDITOR) {
        Some(bare) if bare.starts_with(WWW) => None,
        Some(bare) => Some((Role::Editor, named(bare).or_else(|| named(&other_spelling(bare)))?)),
        None => (named(host).map(|firm| (Role::Site, firm)))
            .or_else(|| Some((Role::OtherSpelling, named(&other_spelling(host))?))),
    }
}

/// Without its port. Empty if the request names none, or two.
pub fn host_of(request: &Request) -> String {
    let [host] = Vec::from_iter(request.headers().get_all(HOST))[..] else { return String::new() };
    let authority = Authority::try_from(host.as_bytes());
    authority.map(|it| it.host().trim_end_matches('.').to_ascii_lowercase()).unwrap_or_default()
}
