//! Which of the firm's details are still made up, by the tests that the findings use.

use super::sample::IDENTITY;
use super::shipped::starters;
use super::values::Values;
use crate::content::firm::settings::FILE;
use crate::content::folder::Folder;
use crate::content::values::{phone::Phone, web};

const NUMBERS: [&str; 5] =
    ["phones.emergency", "phones.main", "phones.office", "phones.text", "phones.whatsapp"];

/// Keys of the settings, such as `firm.name`. Branches are examples of their own.
pub fn made_up_details(folder: &Folder) -> Vec<&'static str> {
    let own = Values::of(folder, FILE);
    let shipped = starters().chain([Folder::built_in()]);
    let shipped = Vec::from_iter(shipped.map(|starter| Values::of(&starter, FILE)));
    let is_shipped = |key: &&str| shipped.iter().any(|it| !own.shared_with(it, key).is_empty());
    let is_drama = |typed| Phone::parse(typed).is_ok_and(|phone| phone.is_drama_number());

    let identity = IDENTITY.into_iter().map(|(key, _)| key);
    let mut keys =
        Vec::from_iter(identity.filter(|key| !key.starts_with("branch.")).filter(is_shipped));
    keys.extend(NUMBERS.into_iter().filter(|key| own.first(key).is_some_and(is_drama)));
    keys.extend(
        ["base_url", "firm.email"]
            .into_iter()
            .filter(|key| own.first(key).is_some_and(web::is_example)),
    );
    // A firm may well be in a starter's town, but not at its postcode.
    if keys.contains(&"address.postcode") && is_shipped(&"address.town") {
        keys.push("address.town");
    }
    keys
}
