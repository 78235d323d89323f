//! The facts about the firm that every page shows, each with its placeholder.

use super::closures;
use super::contact::{self, Address, Branch};
use super::hours::{self, Hours};
use super::legal;
use super::notices::{self, Notice};
use super::phones::{self, Line};
use super::prices::{self, Prices};
use super::settings::{Settings, Trade};
use super::shop::{self, Shop};
use super::trade;
use super::trust::{self, Rating};
use crate::content::placeholders::Placeholders;
use crate::content::read::given;
use crate::content::reader::Reader;
use crate::content::values::response_time::ResponseTime;
use crate::content::values::{phone::Phone, web};
use crate::content::words::Need;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Firm {
    pub sample: bool,
    pub indexable: bool,
    pub base_url: String,
    pub name: String,
    pub trade: Trade,
    tagline: String,
    email: String,
    pub phone: Phone,
    /// Whether it offers the public an emergency service.
    pub is_emergency: bool,
    pub office_phone: Option<Phone>,
    pub whatsapp: Option<Phone>,
    pub text_phone: Option<Phone>,
    pub lines: Vec<Line>,
    pub address: Address,
    pub shop: Option<Shop>,
    pub hours: Hours,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub response_time: Option<ResponseTime>,
    #[serde(skip)]
    pub no_call_out_fee: bool,
    /// Where else it travels, beyond its towns.
    pub wider_area: Option<String>,
    pub prices: Prices,
    ratings: Vec<Rating>,
    legal: Option<String>,
    social: Social,
    review_url: Option<String>,
    pub notices: Vec<Notice>,
}

impl Firm {
    /// Whether it has given any fact that only a firm which comes to the customer could have.
    pub fn speaks_of_visits(&self, facts: &Placeholders) -> bool {
        let needs =
            [Need::Emergency, Need::Rates, Need::CallOutFee, Need::Travel, Need::VisitHours];
        self.response_time.is_some()
            || self.wider_area.is_some()
            || needs.iter().any(|need| facts.needs.contains(need))
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Social {
    facebook: Option<String>,
    instagram: Option<String>,
    x: Option<String>,
}

/// The firm, its branches, and its address if that is private. Only the first is in every page.
pub fn read(
    reader: &mut Reader,
    settings: &Settings,
    base_url: Option<&str>,
) -> (Firm, Vec<Branch>, Option<String>) {
    let name = reader.text(&settings.firm.name);
    let configured_url = reader.parsed(&settings.base_url, web::origin);
    let base_url = base_url.map_or(configured_url, str::to_owned);
    let email = reader.parsed(&settings.firm.email, web::email);
    let trade = trade::read(reader, &settings.firm);
    let numbers = phones::read(reader, &settings.phones);
    let response_time = reader.response_time(given(&settings.promises.response_minutes));
    let guarantee = reader.optional_text(&settings.promises.guarantee);
    let wider_area = reader.optional_text(&settings.promises.wider_area);

    let facts = &mut reader.placeholders;
    facts.set("name", &name);
    facts.set("website", base_url.rsplit('/').next().unwrap_or_default());
    facts.set("email", &email);
    facts.set_need(Need::Visits, true);
    facts.set_need(Need::Premises, settings.shop.is_some() || !settings.branch.is_empty());
    facts.set_need(Need::Shop, settings.shop.is_some());
    if let Some(guarantee) = &guarantee {
        facts.set("guarantee", guarantee);
    }
    if let Some(area) = &wider_area {
        facts.set("wider_area", area);
    }

    let links = &settings.social;
    let social = Social {
        facebook: reader.optional(&links.facebook, web::url),
        instagram: reader.optional(&links.instagram, web::url),
        x: reader.optional(&links.x, web::url),
    };
    let review_url = reader.optional(&settings.firm.review_url, web::url);
    let (address, private_address) = contact::address(reader, &settings.address);
    let branches = contact::branches(reader, &settings.branch);
    let shop_hours = shop::hours(reader, settings);
    let hours = hours::read(reader, settings, shop_hours.as_ref());
    let mut firm = Firm {
        sample: !settings.is_live(),
        indexable: settings.indexable.as_ref().is_none_or(|field| *field.get_ref()),
        no_call_out_fee: settings.promises.no_call_out_fee,
        prices: prices::read(reader, settings, hours.visits.as_ref().or(hours.week.as_ref())),
        ratings: trust::ratings(reader, settings),
        shop: shop::read(reader, settings, &address, [shop_hours.as_ref(), hours.week.as_ref()]),
        legal: legal::statement(reader, settings, &name),
        tagline: reader.text(&settings.firm.tagline),
        base_url,
        name,
        email,
        trade,
        phone: numbers.main,
        is_emergency: numbers.is_emergency,
        office_phone: numbers.office,
        lines: numbers.lines,
        response_time,
        wider_area,
        social,
        whatsapp: numbers.whatsapp,
        text_phone: numbers.text,
        address,
        hours,
        review_url,
        notices: Vec::new(),
    };
    firm.hours.closures =
        settings.closure.iter().filter_map(|fields| closures::read(reader, fields)).collect();
    firm.notices =
        settings.notice.iter().filter_map(|fields| notices::notice(reader, fields)).collect();
    (firm, branches, private_address)
}
