//! The sections that an owner puts on the home page, or on a page of their own.

use crate::content::blocks::{self, Faq, FaqFields};
use crate::content::firm::phones::Line;
use crate::content::form;
use crate::content::markdown;
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};
use crate::content::read::Text;
use crate::content::reader::{Reader, filled};
use crate::content::visibility::Visibility;
use crate::images::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use toml::Spanned;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SectionKind {
    /// Emergency banner.
    Emergency,
    /// Badges.
    Badges,
    /// Services.
    Services,
    /// Prices.
    Prices,
    /// Reviews.
    Reviews,
    /// Recent jobs.
    Jobs,
    /// Areas.
    Areas,
    /// The shop.
    Shop,
    /// Staff.
    Staff,
    /// Memberships.
    Memberships,
    /// Reasons to choose you.
    Reasons,
    /// Questions and answers.
    Questions,
    /// Text with a picture.
    Text,
    /// Call to action.
    Call,
}

use SectionKind as Kind;

/// What the home page has until the owner chooses.
pub const ON_HOME_PAGE: [Kind; 7] = [
    Kind::Emergency,
    Kind::Badges,
    Kind::Services,
    Kind::Shop,
    Kind::Reasons,
    Kind::Areas,
    Kind::Call,
];
/// The same for the page named `about`. Other pages have none.
pub const ON_ABOUT_PAGE: [Kind; 2] = [Kind::Staff, Kind::Reasons];
/// A second of any other kind would only repeat the first.
pub const REPEATABLE: [Kind; 5] =
    [Kind::Services, Kind::Prices, Kind::Questions, Kind::Text, Kind::Call];

/// Section.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SectionFields {
    /// What it shows.
    #[schemars(with = "SectionKind")]
    kind: Spanned<SectionKind>,
    /// Heading. Without one, a text section has none, and any other has the site's usual heading.
    #[schemars(with = "Option<form::Line>", extend("x-not-for" = ["badges"]))]
    title: Option<Text>,
    /// Text.
    #[schemars(with = "Option<form::Markdown>", extend("x-for" = ["text", "call"]))]
    text: Option<Text>,
    /// Picture.
    #[schemars(with = "Option<form::Picture>", extend("x-for" = ["text"]))]
    image: Option<Text>,
    /// What the picture shows. For people who cannot see it.
    #[schemars(with = "Option<form::Line>", extend("x-for" = ["text"]))]
    image_alt: Option<Text>,
    /// Services to show. With none, it has your first six.
    #[serde(default)]
    #[schemars(with = "Vec<form::ServiceSlug>", extend("item" = "Service", "x-for" = ["services"]))]
    services: Vec<Text>,
    /// Prices to show. With none, it has your whole price list.
    #[serde(default)]
    #[schemars(with = "Vec<form::PriceId>", extend("item" = "Price", "x-for" = ["prices"]))]
    prices: Vec<Text>,
    /// Questions and answers. With none, it has those of your reviews page.
    #[serde(default)]
    #[schemars(extend("x-for" = ["questions"]))]
    faq: Vec<FaqFields>,
    /// Line to ring. For a call to action that gives one of your further lines.
    #[schemars(with = "Option<form::LineId>", extend("x-for" = ["call"]))]
    line: Option<Text>,
    /// Hidden from the site. It is kept here, but visitors cannot see it.
    #[serde(default)]
    hidden: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChosenSection {
    kind: SectionKind,
    /// The owner has listed no sections for its page.
    is_usual: bool,
    title: Option<String>,
    text_html: Option<String>,
    image: Option<Image>,
    /// Slugs, of which some may be drafts.
    services: Vec<String>,
    prices: Vec<String>,
    faqs: Vec<Faq>,
    line: Option<Line>,
}

/// What a section may refer to. A list is `None` when `site.toml` could not be read.
pub struct Known<'a> {
    pub services: &'a [String],
    pub prices: Option<&'a [String]>,
    pub lines: Option<&'a [Line]>,
}

/// Those that are not hidden, or `usual` if the owner has listed none.
pub fn read(
    reader: &mut Reader,
    all: &[SectionFields],
    usual: &[SectionKind],
    known: &Known,
) -> Vec<ChosenSection> {
    if all.is_empty() {
        return usual.iter().map(|kind| ChosenSection { is_usual: true, ..plain(*kind) }).collect();
    }
    let (visibility, mut shown) = (reader.visibility, Vec::<ChosenSection>::new());
    for fields in all {
        reader.visibility = if fields.hidden { Visibility::Never } else { visibility };
        let said = reader.context.prose.len();
        let section = section(reader, fields, known);
        if fields.hidden {
            // Like a draft, it makes no claim for the go-live check to weigh.
            reader.context.prose.truncate(said);
            continue;
        }
        if !REPEATABLE.contains(&section.kind) && shown.iter().any(|it| it.kind == section.kind) {
            let cause = "this page has that section already";
            reader.error(&fields.kind, Fault::new(cause, "remove one of the two", Owner::Same));
        }
        shown.push(section);
    }
    reader.visibility = visibility;
    shown
}

fn plain(kind: SectionKind) -> ChosenSection {
    let (services, prices, faqs) = Default::default();
    ChosenSection {
        kind,
        is_usual: false,
        title: None,
        text_html: None,
        image: None,
        services,
        prices,
        faqs,
        line: None,
    }
}

fn section(reader: &mut Reader, fields: &SectionFields, known: &Known) -> ChosenSection {
    let kind = *fields.kind.get_ref();
    let mut section = plain(kind);
    let place = reader.place(&fields.kind);
    // A field that this kind has no use for is neither shown nor published.
    let mut takes = |name: &str, is_given: bool, is_for_it: bool| {
        if is_given && !is_for_it {
            let cause = msg!["this kind of section does not show ", Part::field(name)];
            let fault = Fault::new(cause, "take it out, or choose another kind", Owner::Same);
            reader.context.problems.warn(place.sibling(name), fault);
        }
        is_for_it
    };
    let has_title = takes("title", filled(&fields.title).is_some(), kind != Kind::Badges);
    let has_text =
        takes("text", filled(&fields.text).is_some(), matches!(kind, Kind::Text | Kind::Call));
    let has_image = takes("image", filled(&fields.image).is_some(), kind == Kind::Text);
    let has_services = takes("services", !fields.services.is_empty(), kind == Kind::Services);
    let has_prices = takes("prices", !fields.prices.is_empty(), kind == Kind::Prices);
    let has_faqs = takes("faq", !fields.faq.is_empty(), kind == Kind::Questions);
    let has_line = takes("line", filled(&fields.line).is_some(), kind == Kind::Call);

    if has_title {
        section.title = reader.optional_text(&fields.title);
    }
    if has_text {
        section.text_html = filled(&fields.text).map(|text| markdown::field(reader, text));
    }
    if has_image {
        section.image = reader.image(&fields.image, &fields.image_alt);
    }
    if has_services {
        let slugs = fields.services.iter();
        section.services =
            slugs.map(|it| reader.reference("service", it, Some(known.services))).collect();
    }
    if has_prices {
        section.prices =
            fields.prices.iter().map(|it| reader.reference("price", it, known.prices)).collect();
    }
    if has_faqs {
        section.faqs = blocks::faqs(reader, &fields.faq);
    }
    if let Some((field, lines)) = filled(&fields.line).filter(|_| has_line).zip(known.lines) {
        let ids = Vec::from_iter(lines.iter().map(|line| line.id.clone()));
        let id = reader.reference("line", field, Some(&ids));
        section.line = lines.iter().find(|line| line.id == id).cloned();
    }
    section
}
