//! Reads a content folder into the one value that the pages are rendered from.
//!
//! Reading goes on after a problem, with a stand-in value, so that one run reports them all.

mod blocks;
mod categories;
pub mod city;
pub mod clock;
pub mod collection;
pub mod confirmations;
pub mod dated;
pub mod document;
mod fault;
pub mod firm;
pub mod folder;
pub mod form;
pub mod go_live;
mod icon;
pub mod kind;
pub mod links;
mod local;
pub mod look;
pub mod markdown;
pub mod menu;
pub mod message;
pub mod pictures;
pub mod placeholders;
mod post;
mod postcodes;
mod price_terms;
pub mod problem;
mod prose;
pub mod public_files;
pub mod quote;
pub mod read;
pub mod reader;
pub mod redirects;
pub mod reviews;
pub mod right_now;
pub mod save;
pub mod schema;
mod search;
mod service;
pub mod starter;
#[cfg(test)]
mod tests;
mod text_page;
pub mod values;
pub mod visibility;
mod wording;
pub mod words;

use crate::images::Published;
use collection::Entry;
use folder::{File, Folder};
use jiff::civil::Date;
use pictures::{Brand, Pictures};
use problem::{Fault, Owner, Place, Problems};
use reader::Context;
use right_now::RightNow;
use serde::Serialize;
use std::collections::BTreeMap;
use visibility::Visibility;

/// `Content::on` adds the skipped fields, as they stand on the day.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Content {
    #[serde(skip)]
    pub firm: firm::facts::Firm,
    #[serde(skip)]
    trust: firm::trust::Trust,
    pub brand: Brand,
    pub look: look::Look,
    branches: Vec<firm::contact::Branch>,
    /// The whole address of a firm that works from home, to be shown once.
    private_address: Option<String>,
    /// The token for Search Console's meta tag.
    verification: Option<String>,
    /// The name of Search Console's file, such as `google0123abcd.html`.
    #[serde(skip)]
    pub verification_file: Option<String>,
    pub analytics: Option<firm::outside::Analytics>,
    #[serde(skip)]
    wording: wording::Wording,
    service_categories: Vec<categories::ServiceCategory>,
    pub blog_categories: Vec<categories::BlogCategory>,
    services: Vec<service::Service>,
    cities: Vec<city::City>,
    #[serde(skip)]
    pub posts: Vec<post::Post>,
    pages: Vec<text_page::TextPage>,
    reviews: Vec<reviews::Review>,
    faqs: Vec<blocks::Faq>,
}

impl Content {
    /// Midnight, and each minute of the day at which hours or a rate can change, in order.
    pub fn change_minutes(&self) -> Vec<u16> {
        let towns = self.cities.iter().flat_map(|city| city.local.visit_times.iter().flatten());
        firm::change_minutes(&self.firm, &self.branches, towns.copied())
    }
}

/// The content, and what can be checked only against the list of pages.
pub struct Loaded {
    pub content: Content,
    pub images: BTreeMap<Visibility, Published>,
    pub files: public_files::PublicFiles,
    pub redirects: Vec<redirects::Redirect>,
    pub links: Vec<links::Link>,
    /// Addresses under `/files/` in any text, such as a whole web address in a notice.
    pub named_downloads: Vec<(String, Visibility)>,
    pub drafts: BTreeMap<String, String>,
    pub titles: collection::Titles,
    pub placeholders: placeholders::Placeholders,
    /// Every file that should be a page, whether or not it could be read.
    pub entries: Vec<Entry>,
}

const ABRIDGED_REVIEWS: usize = 5000;

/// The content and its problems. There is no content when it is too new to read at all.
/// The hours and every arrival time follow `right_now`.
pub fn load(
    folder: Folder,
    base_url: Option<&str>,
    today: Date,
    right_now: RightNow,
) -> (Option<Loaded>, Problems) {
    load_and_check(folder, base_url, today, right_now, false, usize::MAX)
}

/// The same problems, but only the first reviews. The editor has several versions of a site at
/// once, and V8 has each one's reviews twice more, so all 50,000 would take hundreds of megabytes.
pub fn load_abridged(
    folder: Folder,
    base_url: Option<&str>,
    today: Date,
    right_now: RightNow,
) -> (Option<Loaded>, Problems) {
    load_and_check(folder, base_url, today, right_now, false, ABRIDGED_REVIEWS)
}

/// The problems that `load` finds, with the go-live list even in sample mode.
pub fn problems_if_live(folder: Folder, base_url: Option<&str>, today: Date) -> Problems {
    load_and_check(folder, base_url, today, RightNow::default(), true, ABRIDGED_REVIEWS).1
}

fn load_and_check(
    mut folder: Folder,
    base_url: Option<&str>,
    today: Date,
    right_now: RightNow,
    as_live: bool,
    most_reviews: usize,
) -> (Option<Loaded>, Problems) {
    let whole = folder.clone();
    let pictures = Pictures::new(folder.take_all(|path| path.starts_with(kind::PICTURES)));
    let mut context =
        Context { pictures, today, problems: folder.take_problems(), ..Context::default() };
    context.placeholders.right_now = right_now;
    let loaded = read_folder(&mut context, &mut folder, &whole, base_url, as_live, most_reviews);
    context.problems.drop_answered(&context.confirmed);
    (loaded, context.problems)
}

fn read_folder(
    context: &mut Context,
    folder: &mut Folder,
    whole: &Folder,
    base_url: Option<&str>,
    as_live: bool,
    most_reviews: usize,
) -> Option<Loaded> {
    let settings = required(folder, firm::settings::FILE, context);
    let firm::Facts {
        firm,
        tagline,
        trust,
        brand,
        mut look,
        branches,
        private_address,
        verification,
        analytics,
    } = firm::load(context, settings.as_ref(), base_url)?;
    let entries = kind::COLLECTIONS
        .map(|(_, name, ending)| collection::take(folder, name, ending, &mut context.problems));
    let [service_files, city_files, post_files, page_files] = &entries;
    if city::any_charges_travel(city_files) {
        context.placeholders.set_need(words::Need::Travel, true);
        context.placeholders.set_need(words::Need::OtherTownsTravel, true);
    }
    let time_varies = firm.wider_area.is_some() || city::any_has_timetable(city_files);
    context.placeholders.set_need(words::Need::TimeVaries, time_varies);
    if !firm.speaks_of_visits(&context.placeholders) && service::none_is_a_visit(service_files) {
        context.placeholders.set_need(words::Need::Visits, false);
    }
    if let Some(file) = folder.take(kind::CUSTOM_CSS) {
        look.custom_css = look::custom_css(&file, &mut context.problems);
    }
    let is_readable = !context.placeholders.any_price;
    let service_slugs = Vec::from_iter(service_files.iter().map(|entry| entry.slug.clone()));
    let price_ids = Vec::from_iter(firm.prices.jobs.iter().map(|job| job.id.clone()));
    let for_sections = look::sections::Known {
        services: &service_slugs,
        prices: is_readable.then_some(&price_ids),
        lines: is_readable.then_some(&firm.lines),
    };
    let (mut wording, mut templates) = required(folder, kind::WORDING, context)
        .and_then(|file| context.open_toml(kind::WORDING, &file))
        .map(|(file, mut reader)| {
            wording::read(&mut reader, file, tagline, firm.sample, &for_sections)
        })
        .unwrap_or_default();
    templates.set_facts(&context.placeholders);
    wording.words = templates.words.clone();
    let categories = required(folder, kind::CATEGORIES, context)
        .and_then(|file| context.open_toml(kind::CATEGORIES, &file))
        .map(|(file, mut reader)| categories::read(&mut reader, &file));
    let faqs = folder
        .take(kind::FAQS)
        .and_then(|file| context.open_toml::<blocks::FaqFile>(kind::FAQS, &file))
        .map(|(file, mut reader)| blocks::faqs(&mut reader, &file.faq));
    let reviews = folder
        .take(reviews::FILE)
        .map(|file| reviews::load(&file, !firm.sample, most_reviews, &mut context.problems));
    let redirects = folder
        .take(redirects::FILE)
        .map(|file| redirects::load(&file, &firm.base_url, &mut context.problems));

    let files = public_files::take(folder, &mut context.problems);
    warn_of_unread(folder, &mut context.problems);

    let category_ids: Option<Vec<_>> =
        categories.as_ref().map(|all| all.0.iter().map(|c| c.id.clone()).collect());
    let blog_slugs: Option<Vec<_>> =
        categories.as_ref().map(|all| all.1.iter().map(|c| c.slug.clone()).collect());
    let branch_ids: Vec<_> = branches.iter().map(|branch| branch.id.clone()).collect();
    let branch_ids = is_readable.then_some(&branch_ids[..]);
    let known = service::Known {
        services: &service_slugs,
        categories: category_ids.as_deref(),
        prices: for_sections.prices,
        branches: branch_ids,
        templates: &templates,
    };
    let services = service_files.iter().filter_map(|entry| service::load(context, entry, &known));
    let services = Vec::from_iter(services);
    let known = city::Known {
        firm: &firm,
        templates: &templates,
        branch_ids,
        price_ids: known.prices,
        service_slugs: known.services,
        shop_jobs: service::shop_jobs(&services),
        services: &services,
    };
    let cities = city_files.iter().filter_map(|entry| city::load(context, entry, &known)).collect();
    let (service_categories, blog_categories) = categories.unwrap_or_default();
    let mut content = Content {
        services,
        cities,
        posts: Vec::new(),
        pages: page_files
            .iter()
            .filter_map(|entry| text_page::load(context, entry, &for_sections))
            .collect(),
        reviews: reviews.unwrap_or_default(),
        faqs: faqs.unwrap_or_default(),
        firm,
        trust,
        brand,
        look,
        branches,
        private_address,
        verification: verification.token,
        verification_file: verification.file,
        analytics,
        wording,
        service_categories,
        blog_categories,
    };
    service::drop_related_drafts(context, &mut content.services);
    content.wording.keep_redirected_links(redirects.as_deref().unwrap_or_default());
    content.services.sort_by_key(|service| service.order);
    content.cities.sort_by_key(|city| city.order);

    let all_entries = entries.concat();
    let is_live = as_live || !content.firm.sample;
    let facts = is_live.then(|| go_live::check(&content, &all_entries, whole, context));
    // One at a time, as the prose holds each article twice over, and there may be thousands.
    for entry in post_files {
        context.prose.clear();
        let Some(post) = post::load(context, entry, blog_slugs.as_deref()) else { continue };
        if let Some(facts) = &facts {
            go_live::check_article(&context.prose, facts, &mut context.problems);
        }
        content.posts.push(post);
    }
    content.posts.sort_by(|a, b| b.date.cmp(&a.date));

    Some(Loaded {
        content,
        images: std::mem::take(&mut context.pictures).into_published(),
        files,
        redirects: redirects.unwrap_or_default(),
        links: std::mem::take(&mut context.links),
        named_downloads: std::mem::take(&mut context.named_downloads),
        drafts: std::mem::take(&mut context.drafts),
        titles: std::mem::take(&mut context.titles),
        placeholders: context.placeholders.clone(),
        entries: all_entries,
    })
}

fn required(folder: &mut Folder, path: &str, context: &mut Context) -> Option<File> {
    let missing = Fault::new(
        "this file is missing",
        "copy it from a folder made by `locksmith-site init`",
        Owner::both(
            "this part of the site is missing",
            "fill it in, or bring it back from the history",
        ),
    );
    context.problems.accept(Place::new(path, 1), folder.take(path).ok_or(missing))
}

/// `leeds.toml.txt` must not vanish from the site without a word.
fn warn_of_unread(folder: &Folder, problems: &mut Problems) {
    for path in folder.files().keys().filter(|path| !path.starts_with("readme")) {
        let fix = "check its name, ending and folder, or move it out of the content folder";
        problems.warn(
            Place::new(path, 1),
            Fault::new(
                "this file is not part of the site",
                fix,
                Owner::both(
                    "this is kept with your site, but is no part of it",
                    "visitors do not see it",
                ),
            ),
        );
    }
}
