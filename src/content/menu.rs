//! The owner's own menus, in `wording.toml`.

use super::form;
use super::links;
use super::problem::Fault;
use super::read::Text;
use super::reader::Reader;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// More would not fit across the header.
const LONGEST_MAIN_MENU: usize = 8;

/// Link.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MenuItemFields {
    /// Name.
    #[schemars(with = "form::Line")]
    name: Text,
    /// Leads to.
    #[schemars(with = "form::Link")]
    link: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MenuItem {
    name: String,
    href: String,
}

pub fn read(reader: &mut Reader, items: &[MenuItemFields]) -> Vec<MenuItem> {
    reader.refuse_duplicates("name", items.iter().map(|item| &item.name), str::to_lowercase);
    let read = |MenuItemFields { name, link }: &MenuItemFields| MenuItem {
        name: reader.text(name),
        href: links::read(reader, link.get_ref().trim(), link.span().start),
    };
    items.iter().map(read).collect()
}

pub fn read_main(reader: &mut Reader, items: &[MenuItemFields]) -> Vec<MenuItem> {
    if let Some(extra) = items.get(LONGEST_MAIN_MENU) {
        let cause = format!("the main menu holds {LONGEST_MAIN_MENU} items at most");
        reader.error(
            &extra.name,
            Fault::new(cause, "move the rest to [[footer_menu]]")
                .fix_in_forms("move the rest to `footer_menu`"),
        );
    }
    read(reader, items)
}
