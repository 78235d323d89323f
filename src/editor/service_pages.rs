//! A service's page for a town. It is written in the town's file, and has both their slugs in its address.

use crate::content::city::service_page;
use crate::content::folder::Folder;
use crate::content::kind::{Kind, Page};
use crate::editor::parsed::{Parsed, is_hidden, value_in};
use serde_json::Value;

#[derive(Clone, PartialEq)]
pub struct ServicePage {
    pub service: String,
    pub town: String,
}

impl ServicePage {
    /// `path` is tidy.
    pub fn at(path: &str) -> Option<Self> {
        let (service, town) = path.strip_prefix("/services/")?.split_once('/')?;
        (service != "category" && !town.contains('/'))
            .then(|| Self { service: service.into(), town: town.into() })
    }

    pub fn address(&self) -> String {
        service_page::address(&self.service, &self.town)
    }

    pub fn service_address(&self) -> String {
        format!("/services/{}", self.service)
    }

    pub fn belongs_to(&self, page: &Page) -> bool {
        match page.kind {
            Kind::Service => self.service == page.slug,
            Kind::City => self.town == page.slug,
            _ => false,
        }
    }

    /// Those that a town's file has, hidden or not.
    pub fn all_in(file: &str, town: &Value) -> Vec<Self> {
        let page = |item: &Value| {
            Some(Self {
                service: item["service"].as_str()?.trim().into(),
                town: Page::of(file)?.slug,
            })
        };
        town["service_page"].as_array().into_iter().flatten().filter_map(page).collect()
    }

    /// Those of a service or a town that visitors to `folder` can see.
    pub fn seen_of(page: &Page, folder: &Folder) -> Vec<Self> {
        if !matches!(page.kind, Kind::Service | Kind::City) {
            return Vec::new();
        }
        let towns = Parsed::all_of(Kind::City, folder).filter(|town| !is_hidden(&town.value));
        let all = towns.flat_map(|town| Self::all_in(&town.file, &town.value));
        let is_shown = |it: &Self| {
            let service = file_of(Kind::Service, &it.service, folder);
            service.and_then(|file| value_in(folder, file)).is_some_and(|it| !is_hidden(&it))
        };
        all.filter(|it| it.belongs_to(page) && is_shown(it)).collect()
    }
}

/// The file of the service or town that has this slug.
pub fn file_of<'a>(kind: Kind, slug: &str, folder: &'a Folder) -> Option<&'a String> {
    let is_it = |page: Page| page.kind == kind && page.slug == slug;
    folder.files().keys().find(|file| Page::of(file).is_some_and(is_it))
}
