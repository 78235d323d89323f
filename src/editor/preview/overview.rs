//! What the screens are told about the draft as a whole.

use super::phrases;
use crate::content::folder::Folder;
use crate::content::kind::{self, Kind, PICTURES, PUBLIC, Page};
use crate::content::problem::Problems;
use crate::editor::api::{Choice, Entry, Fact, Overview, Standing};
use crate::editor::parsed::{is_hidden, value_in};
use crate::editor::refusal::Refusal;
use crate::editor::service_pages::ServicePage;
use crate::editor::standing::is_live;
use crate::editor::words;
use crate::editor::workspace::Workspace;
use crate::site::Site;
use serde_json::Value;
use std::collections::BTreeMap;

/// The pages that have no file of their own.
const FIXED_PAGES: [(&str, &str); 6] = [
    ("/", "Home"),
    ("/services", "Services"),
    ("/locations", "Areas"),
    ("/reviews", "Reviews"),
    ("/blog", "Articles"),
    ("/contact", "Contact"),
];

/// As much as is known without loading anything.
pub fn begin(workspace: &Workspace) -> Result<Overview, Refusal> {
    let [waiting, postponed] = workspace.counts()?;
    let is_live = is_live(&workspace.published);
    let standing = Standing {
        is_live: is_live == Some(true),
        is_sample: is_live == Some(false),
        was_damaged: workspace.was_damaged(),
        waiting,
        postponed,
        conflicts: workspace.conflict_count()?,
        published: workspace.last_published(),
        ..Standing::default()
    };
    Ok(Overview {
        revision: workspace.revision(),
        today: workspace.today().to_string(),
        unpublished: workspace.unpublished()?,
        later: workspace.postponed(),
        standing,
        ..Overview::default()
    })
}

/// What the draft's mistakes hide comes from `last_good`, or else from the overview `before`.
pub fn complete(
    mut overview: Overview,
    draft: &Folder,
    problems: &Problems,
    last_good: Option<&Site>,
    before: &Overview,
) -> Overview {
    let names = || draft.files().keys().map(String::as_str);
    if overview.unpublished.is_empty() && !names().any(|name| Kind::of(name).is_some()) {
        return Overview { needs_starter: true, ..overview };
    }
    let entry = |file: &str| {
        let kind = Kind::of(file)?;
        let page = kind.is_page().then(|| value_in(draft, file)).flatten().unwrap_or_default();
        Some(Entry {
            kind,
            file: file.into(),
            title: words::title(file, draft),
            address: address(file, last_good),
            town: page["name"].as_str().filter(|_| kind == Kind::City).map(Into::into),
            is_hidden: is_hidden(&page),
        })
    };
    let pages = names().filter(|file| Page::of(file).is_some());
    let files = kind::SINGLE.iter().map(|(_, file)| *file).chain(pages);
    overview.entries = files.filter_map(entry).collect();
    let inside = |folder| names().filter_map(move |it| Some(it.strip_prefix(folder)?.into()));
    (overview.pictures, overview.downloads) =
        (inside(PICTURES).collect(), inside(PUBLIC).collect());
    overview.problems.extend(words::problems(problems, draft));

    let settings = value_in(draft, kind::SETTINGS);
    if let Some(site) = last_good {
        let fact = |(name, value): (&String, &String)| Fact {
            name: name.clone(),
            label: words::fact(name),
            value: value.clone(),
        };
        overview.facts = site.loaded().placeholders.all().map(fact).collect();
        overview.phrases = phrases::usual(&site.loaded().placeholders, draft);
        overview.firm = site.loaded().content.firm.name.clone();
        (overview.base_url, overview.is_live) = (site.base_url.clone(), site.is_live);
    } else if let Some(settings) = &settings {
        overview.firm = settings["firm"]["name"].as_str().unwrap_or_default().into();
        overview.base_url = settings["base_url"].as_str().unwrap_or_default().into();
    }
    overview.is_live = settings.as_ref().map_or(overview.is_live, |it| it["mode"] == "live");
    overview.choices = before.choices.clone();
    overview.choices.extend(listed_choices(settings, value_in(draft, kind::CATEGORIES)));
    overview.choices.extend(page_choices(&overview.entries, last_good));
    overview
}

/// Its own page, or the page that shows it best.
pub fn address(file: &str, site: Option<&Site>) -> String {
    let has_reviews = site.is_some_and(|site| site.resources.contains_key("/reviews"));
    match (Page::of(file), Kind::of(file)) {
        (Some(page), _) => page.address,
        (_, Some(Kind::Reviews)) if has_reviews => "/reviews".into(),
        (_, Some(Kind::Categories)) => "/services".into(),
        _ => "/".into(),
    }
}

/// From the files themselves, so that a new item can be chosen whatever is wrong elsewhere.
fn listed_choices(
    settings: Option<Value>,
    categories: Option<Value>,
) -> impl Iterator<Item = (String, Vec<Choice>)> {
    let list = |file: &Option<Value>, path: &str, key: &str, label: &str| {
        let choice = |item: &Value| {
            let value = item[key].as_str()?;
            Some(Choice {
                value: value.into(),
                label: item[label].as_str().unwrap_or(value).into(),
            })
        };
        let items = file.as_ref()?.pointer(path).and_then(Value::as_array);
        Some(items.into_iter().flatten().filter_map(choice).collect())
    };
    let shops = list(&settings, "/branch", "id", "name").map(|branches: Vec<Choice>| {
        let has_own = settings.as_ref().is_some_and(|it| it["shop"].is_object());
        let own = has_own.then(|| Choice { value: "main".into(), label: "Your main shop".into() });
        own.into_iter().chain(branches).collect()
    });
    let lists = [
        ("shop", shops),
        ("serviceCategory", list(&categories, "/service_category", "id", "name")),
        ("blogCategory", list(&categories, "/blog_category", "slug", "name")),
        ("price", list(&settings, "/prices/job", "id", "label")),
        ("line", list(&settings, "/phones/line", "id", "label")),
        ("branch", list(&settings, "/branch", "id", "name")),
    ];
    lists.into_iter().filter_map(|(name, choices)| Some((name.into(), choices?)))
}

fn page_choices(entries: &[Entry], site: Option<&Site>) -> BTreeMap<String, Vec<Choice>> {
    let choice = |value: &str, label: &str| Choice { value: value.into(), label: label.into() };
    let services = entries.iter().filter(|entry| entry.kind == Kind::Service);
    let services = services.filter_map(|it| Some(choice(&Page::of(&it.file)?.slug, &it.title)));
    let exists = |(path, _): &(&str, &str)| site.is_none_or(|it| it.resources.contains_key(*path));
    let fixed = FIXED_PAGES.into_iter().filter(exists).map(|(path, label)| choice(path, label));
    let pages = entries.iter().filter(|entry| entry.kind.is_page() && !entry.is_hidden);
    let pages = pages.map(|entry| choice(&entry.address, &entry.title));
    let at = |address: String| entries.iter().find(|it| it.kind.is_page() && it.address == address);
    let local = site.iter().flat_map(|site| site.resources.keys()).filter_map(|path| {
        let page = ServicePage::at(path)?;
        let (service, town) =
            (at(page.service_address())?, at(format!("/locations/{}", page.town))?);
        Some((path.clone(), format!("{} in {}", service.title, town.title)))
    });
    let local =
        BTreeMap::from_iter(local).into_iter().map(|(value, label)| Choice { value, label });
    let downloads = site.iter().flat_map(|site| site.files.all().chain(&site.pending.files));
    let downloads =
        downloads.map(|file| choice(&file.address(), &file.name.replacen(PUBLIC, "Download: ", 1)));
    BTreeMap::from([
        ("service".into(), services.collect()),
        ("link".into(), fixed.chain(pages).chain(local).chain(downloads).collect()),
    ])
}
