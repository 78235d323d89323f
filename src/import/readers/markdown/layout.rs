//! Which generator made a folder, and which of its files are content.

use super::settings::Settings;
use super::{BLOG_FOLDERS, astro, dated, folder_and_file, is_markdown, text_of};
use crate::import::report::{Cause, Reason};
use crate::import::tree::Tree;
use url::Url;

const ABOUT_THE_CODE: [&str; 9] = [
    "readme",
    "license",
    "licence",
    "changelog",
    "contributing",
    "code_of_conduct",
    "security",
    "agents",
    "claude",
];
const MACHINERY: [&str; 10] = [
    "themes",
    "layouts",
    "archetypes",
    "vendor",
    "_layouts",
    "_includes",
    "_site",
    "public",
    "dist",
    "wp-content",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Generator {
    Hugo,
    Jekyll,
    Astro,
}

pub struct Layout {
    pub generator: Generator,
    /// The name of the site's configuration, if that came too.
    pub config_file: Option<String>,
    pub config: Settings,
    /// The start of a name in the export that lies above the site's root.
    above: String,
    /// The folders between the site's root and an export that is only part of it.
    between: String,
    /// Where content is kept, from the root. Empty if it may be anywhere.
    content: String,
}

impl Layout {
    pub fn of(tree: &Tree) -> Self {
        let configs = tree.names().filter_map(|name| Some((name, configures(tree, name)?)));
        let config = configs.min_by_key(|(name, (_, root))| (root.len(), !name.contains("hugo.")));
        let (above, between) = match config {
            Some((_, (_, root))) => (root.to_owned(), String::new()),
            None => (wrapper(tree), between(tree)),
        };
        let mut layout = Self {
            generator: Generator::Hugo,
            config_file: config.map(|(name, _)| name.to_owned()),
            config: Settings::Nothing,
            above,
            between,
            content: String::new(),
        };
        let paths: Vec<String> = tree
            .names()
            .filter(|name| is_markdown(name))
            .filter_map(|name| layout.path(name))
            .collect();
        let has = |folder: &&str| paths.iter().any(|path| path.starts_with(folder));
        layout.content = ["src/", "content/"].into_iter().find(has).unwrap_or_default().into();
        layout.generator = config.map_or_else(|| guess(tree, &paths), |(_, (made_by, _))| made_by);
        match (layout.generator, config) {
            (Generator::Jekyll, _) => layout.content.clear(),
            (Generator::Hugo, Some(_)) => layout.content = "content/".into(),
            (Generator::Astro, Some(_)) => layout.content = "src/".into(),
            _ => {}
        }
        layout
    }

    /// Every address depends on it, so one that cannot be read stops the import.
    pub fn read_config(&mut self, tree: &Tree) -> Result<(), Cause> {
        let Some(name) = &self.config_file else { return Ok(()) };
        let config = text_of(tree, name).and_then(|text| match self.generator {
            Generator::Astro => Ok(astro::config(&text)),
            _ if name.ends_with(".toml") => Settings::toml(&text),
            _ => Settings::yaml(&text),
        });
        self.config = config.map_err(|cause| cause.in_file(name))?;
        if let Some(folder) = self.config.text(&["contentdir", "source"]) {
            let folder = folder.trim_matches(['.', '/']);
            self.content = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        }
        Ok(())
    }

    pub fn site(&self) -> Option<Url> {
        let typed = self.config.text(&["url", "site", "baseurl"])?;
        let url = Url::parse(typed).ok().filter(|url| url.scheme().starts_with("http"))?;
        url.join(&self.address("")).ok()
    }

    /// Puts a path beneath the folder of the domain that the site lived in.
    pub fn address(&self, path: &str) -> String {
        let base = self.config.text(&["baseurl", "base"]).unwrap_or_default();
        let base = Url::parse(base).map_or_else(|_| base.to_owned(), |url| url.path().to_owned());
        let parts =
            base.split('/').chain(path.split('/')).filter(|part| !matches!(*part, "" | "."));
        let address: String = parts.flat_map(|part| ["/", part]).collect();
        if path.is_empty() || path.ends_with('/') { address + "/" } else { address }
    }

    /// Whether the folder that holds the site's content is known, and not only some files of it.
    pub fn is_whole(&self) -> bool {
        self.config_file.is_some() || !self.content.is_empty()
    }

    /// A file's path in the content folder, or why it is not content.
    pub fn inside(&self, name: &str) -> Result<String, Reason> {
        let path = self.path(name).ok_or(Reason::NotContent)?;
        let file = folder_and_file(&path).1;
        let stem = file.split('.').next().unwrap_or_default();
        // `security.md` may well be a locksmith's page, where `SECURITY.md` is not.
        let is_shouted = !stem.contains(char::is_lowercase) || stem.eq_ignore_ascii_case("readme");
        if is_shouted && ABOUT_THE_CODE.contains(&stem.to_lowercase().as_str()) {
            return Err(Reason::NotContent);
        }
        let top = path.split('/').next().unwrap_or_default();
        if MACHINERY.contains(&top) || path.split('/').any(|part| part.starts_with('.')) {
            return Err(Reason::NotContent);
        }
        let inside = path.strip_prefix(&self.content);
        inside.map(str::to_owned).ok_or(Reason::NotContent)
    }

    /// From the site's root, of a path in the content folder.
    pub fn whole_path(&self, path: &str) -> String {
        format!("/{}{path}", self.content)
    }

    fn path(&self, name: &str) -> Option<String> {
        Some(format!("{}{}", self.between, name.strip_prefix(&self.above)?))
    }
}

/// The generator that a file configures, and the root of its site.
fn configures<'a>(tree: &Tree, name: &'a str) -> Option<(Generator, &'a str)> {
    let (folder, file) = folder_and_file(name);
    let root = folder.strip_suffix("config/_default/").unwrap_or(folder);
    if root.matches('/').count() > 2 || root.split('/').any(|part| MACHINERY.contains(&part)) {
        return None;
    }
    let generator = match file.rsplit_once('.')? {
        ("_config", "yml" | "yaml" | "toml") => Generator::Jekyll,
        ("astro.config", _) => Generator::Astro,
        ("hugo", "toml" | "yaml" | "yml" | "json") => Generator::Hugo,
        ("config", "toml" | "yaml" | "yml" | "json") => {
            let content = format!("{root}content/");
            tree.names().any(|name| name.starts_with(&content)).then_some(Generator::Hugo)?
        }
        _ => return None,
    };
    Some((generator, root))
}

fn guess(tree: &Tree, paths: &[String]) -> Generator {
    let any = |test: fn(&str) -> bool| paths.iter().any(|path| test(path));
    let has_astro_fields = |name: &str| {
        let start = tree.start_of(name, 2_000).unwrap_or_default();
        let start = String::from_utf8_lossy(&start);
        start.contains("\npubDate") || start.contains("\nheroImage")
    };
    if any(|path| path.contains("_posts/") || path.starts_with("_drafts/")) {
        Generator::Jekyll
    } else if any(|path| path.starts_with("src/") || path.ends_with(".mdx"))
        || tree.names().filter(|name| is_markdown(name)).take(20).any(has_astro_fields)
    {
        Generator::Astro
    } else if any(|path| dated(path).is_some()) && !any(|path| path.ends_with("_index.md")) {
        Generator::Jekyll
    } else {
        Generator::Hugo
    }
}

/// Whether a folder's name tells what it is to a generator.
fn is_telling(folder: &str) -> bool {
    ["src", "content", "_posts", "_drafts"].contains(&folder) || BLOG_FOLDERS.contains(&folder)
}

/// The one folder that a zip usually holds everything in.
fn wrapper(tree: &Tree) -> String {
    let zipped = tree.names().next().filter(|name| tree.path_of(name).is_none());
    let top = zipped.and_then(|name| name.split_once('/')).filter(|(top, _)| !is_telling(top));
    let top = top.map(|(top, _)| format!("{top}/"));
    top.filter(|top| tree.names().all(|name| name.starts_with(top))).unwrap_or_default()
}

/// `content/posts/` for an export given as `site/content/posts`, since addresses are made of it.
fn between(tree: &Tree) -> String {
    let on_disk = tree.names().next().and_then(|name| tree.path_of(name));
    let path = on_disk.and_then(|_| tree.path.canonicalize().ok()).unwrap_or_default();
    let folders = path.iter().rev().skip(usize::from(path.is_file())).take(3);
    let mut folders: Vec<&str> = folders.filter_map(|folder| folder.to_str()).collect();
    folders.reverse();
    let pair =
        folders.windows(2).position(|it| matches!(it, ["src", "content" | "pages" | "data"]));
    let start = pair.or_else(|| folders.iter().rposition(|folder| *folder == "content"));
    // A site's root may be called `blog` too, but then it has such folders inside it.
    let is_root =
        tree.names().any(|name| name.split_once('/').is_some_and(|(top, _)| is_telling(top)));
    let last = folders.last().filter(|folder| is_telling(folder) && !is_root);
    let start = start.or(last.map(|_| folders.len() - 1)).unwrap_or(folders.len());
    folders[start..].iter().map(|folder| format!("{folder}/")).collect()
}
