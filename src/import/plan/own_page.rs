//! The site's own page on the same subject as an old one, which then takes its visitors.

use super::existing::Existing;
use super::page::{Page, main_path, slug_of};
use crate::content::collection::address_of;
use crate::content::kind::Kind;
use crate::site::redirects::Key;

/// What old sites call the pages that every site has.
const USUAL_NAMES: [(&str, &[&str]); 8] = [
    ("/", &["home", "index"]),
    ("/about", &["about-us", "about-me"]),
    ("/contact", &["contact-us", "contact-me", "get-in-touch"]),
    ("/locations", &["areas", "areas-covered", "areas-we-cover"]),
    ("/privacy", &["privacy-policy", "privacy-notice"]),
    ("/reviews", &["testimonials", "customer-reviews"]),
    ("/services", &["our-services"]),
    ("/terms", &["terms-and-conditions", "terms-conditions"]),
];

pub fn own_page(page: &Page, site: &Existing) -> Option<String> {
    let is_owners = |address: &String| match site.files.get(address) {
        Some(file) => file.mark.is_none(),
        None => site.answers.contains_key(address),
    };
    if page.old.is_article {
        return Some(page.address.clone())
            .filter(|it| site.files.contains_key(it) && is_owners(it));
    }
    let slug = slug_of(&page.old);
    let usual = USUAL_NAMES.iter().filter(|(_, names)| names.contains(&slug.as_str()));
    let same = main_path(&page.old).into_iter().chain([page.address.clone()]);
    let same = same.chain(usual.map(|(address, _)| (*address).to_owned()));
    let services = [slug.clone(), format!("{slug}s"), slug.trim_end_matches('s').into()]
        .map(|slug| address_of(Kind::Service.path(), &slug));
    let town = town_in(&slug);
    let (ending, places) = (format!("/{town}"), site.answers.range("/locations/".to_owned()..));
    let suburbs = places
        .map(|(path, _)| path.clone())
        .take_while(|path| path.starts_with("/locations/"))
        .filter(|path| path.ends_with(&ending));
    let redirected = || site.redirects.get(&Key::of(&page.address)).cloned();
    (same
        .chain(services)
        .chain([address_of(Kind::City.path(), town)])
        .chain(suburbs)
        .find(is_owners))
    .or_else(|| redirected().filter(|_| main_path(&page.old).as_ref() == Some(&page.address)))
    .or_else(|| site.reserved.get(&page.address).cloned())
}

/// `york`, of `locksmith-in-york` or `york-locksmiths`.
fn town_in(slug: &str) -> &str {
    let before = ["locksmith-in-", "locksmiths-in-", "locksmith-", "locksmiths-"];
    (before.iter().find_map(|it| slug.strip_prefix(it)))
        .or_else(|| ["-locksmith", "-locksmiths"].iter().find_map(|it| slug.strip_suffix(it)))
        .unwrap_or(slug)
}
