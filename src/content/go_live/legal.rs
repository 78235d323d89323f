//! Details that the law asks for, and that are not what they claim to be.

use super::Values;
use super::pattern::words;
use crate::content::firm::prices::Prices;
use crate::content::firm::region;
use crate::content::message::{field_under, msg};
use crate::content::problem::{Fault, Owner, Place, Problems, Severity};

pub fn check(settings: &Values, prices: &Prices, problems: &mut Problems) {
    let postcode = words!(r"^[A-Z]{1,2}\d[A-Z\d]? *\d[A-Z]{2}$");
    let formats = [
        ("address.postcode", postcode, "a postcode", "HG1 2AB"),
        ("branch.postcode", postcode, "a postcode", "HG1 2AB"),
        (
            "legal.company_number",
            words!(r"^(?:\d{7,8}|[A-Z]{2} ?\d{6}|R\d{7})$"),
            "a company number",
            "01234567 or SC123456",
        ),
        (
            "legal.vat_number",
            words!(r"^(?:GB|XI)?(?: ?\d){9}(?:(?: ?\d){3})?$"),
            "a VAT number",
            "GB 123 4567 89",
        ),
        (
            "legal.registered_in",
            words!(r"^(?:England(?: (?:and|&) Wales)?|Wales|Scotland|Northern Ireland)$"),
            "a part of the UK that registers companies",
            "England and Wales, Scotland or Northern Ireland",
        ),
    ];
    for (key, format, what, example) in formats {
        for (place, typed) in settings.all(key).filter(|(_, typed)| !format.is_match(typed)) {
            let fault = Fault::not_a(typed, what, format!("write it like {example}"));
            problems.add(Severity::FailsCheck, place.clone(), fault);
        }
    }
    let is_unsure = |postcode| {
        region::is_on_border(postcode) && settings.first("hours.bank_holidays").is_none()
    };
    for (place, _) in settings.all("address.postcode").filter(|(_, it)| is_unsure(it)) {
        let cause = "this postcode is on the Scottish border: whose bank holidays do you keep?";
        let fix = msg!["set ", field_under("bank_holidays", "hours")];
        let place = Place { field: "hours.bank_holidays".into(), ..place.clone() };
        problems.warn(place, Fault::new(cause, fix, Owner::fix("choose them here")));
    }
    let is_public = !prices.is_business_only;
    for (place, _) in settings.all("prices.vat").filter(|(_, vat)| is_public && *vat == "excluded")
    {
        let cause = "prices shown to the public must include VAT";
        let fault = Fault::new(
            cause,
            "add VAT to each amount, and write `vat = \"included\"`; or write `business_only = true` if you never work for the public",
            Owner::fix(
                "add VAT to each price, and choose \"Prices include VAT\", unless you work only for businesses",
            ),
        );
        problems.add(Severity::FailsCheck, place.clone(), fault);
    }
}
