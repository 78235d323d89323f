//! Why something cannot be read, and what to do.

use super::terms::{FAILS, SayFault, term};
use crate::content::message::{Message, Part, msg};
use crate::import::report::{Cause, Limit, Lookalike, Syntax, XmlFault};

const WORDPRESS: &str = "In WordPress, choose Tools > Export > All content. \
    In Squarespace, choose Settings > Import & Export Content > Export > WordPress";
const GOOGLE: &str = "Sign in at takeout.google.com with the account that manages your business, \
    tick only Google Business Profile, and import the zip that Google sends";
const FORMATS: &str = "it is none of the kinds that can be imported. Choose one of these:
  WordPress: Tools > Export > All content, which is an .xml file
  Squarespace: Settings > Import & Export Content > Export > WordPress
  Google reviews: the zip from Google Takeout, with Google Business Profile ticked
  Trustpilot: the .csv export of your reviews
  Redirects: a .csv from Yoast, Rank Math or Redirection, a _redirects file or an .htaccess file
  Hugo, Jekyll or Astro: ";

pub fn cause(why: &Cause, say: SayFault) -> Message {
    match why {
        Cause::In(name, why) => msg![format!("{name:?}: "), cause(why, say)],
        Cause::System(error) => error.as_str().into(),
        Cause::NotAFile => "it is neither a file nor a folder".into(),
        Cause::Empty => "it is empty. Export or download it again".into(),
        Cause::UnknownFormat => msg![FORMATS, term("the folder", "a zip"), " of the whole site"],
        Cause::OwnFolder => msg![
            "it is a content folder of this program, or part of one. ",
            term("PATH is the old site's export, and --data is the folder to move it into. To use this folder, run `serve --data` on it", "Choose your old site's export"),
        ],
        Cause::DamagedZip(error) => msg![format!("the zip cannot be read ({error}). Download it again"), term(", or unzip it first", "")],
        Cause::Over(most) => format!("it is over {}", limit(*most)).into(),
        Cause::Encoding { line, fault } => msg![format!("on line {line}, "), fault.cause.clone()],
        Cause::Settings(fault) => format!("its settings cannot be read: {}", syntax(fault)).into(),
        Cause::NotAnExport(what) => format!("it is {}, not an export. {WORDPRESS}", lookalike(*what)).into(),
        Cause::Xml(fault) => format!("it {}. Export it again. {WORDPRESS}", xml(fault)).into(),
        Cause::ExpandsOver(most) => format!("its galleries, reusable blocks and categories expand to over {}. Export it in parts, by date", limit(*most)).into(),
        Cause::MapsReviews => format!("it is from Google Maps, and holds the reviews that you wrote about others, not your customers'. {GOOGLE}").into(),
        Cause::NoBusinessProfile => format!("this Takeout holds no Google Business Profile reviews. {GOOGLE}").into(),
        Cause::GoogleFile { line, is_cut_short } => {
            let fault = if *is_cut_short { "cut short" } else { "not as Google writes it" };
            format!("it is {fault}, at line {line}. {GOOGLE}").into()
        }
        Cause::NoColumn(name) => msg!["it has no column ", Part::typed(name), ". Export your reviews again from Trustpilot Business, as CSV, and import that file without opening it"],
        Cause::DamagedRecord(error) => msg![term(crate::import::RECORD, "the record of earlier imports"), format!(" cannot be read: {error}")],
        Cause::WouldBreak(file, fault) => msg!["nothing was imported, as ", Part::file(file), " ", FAILS, ": ", say(fault)],
    }
}

pub fn limit(limit: Limit) -> String {
    let (most, unit) = match limit {
        Limit::Megabytes(most) => return format!("the limit of {most} MB"),
        Limit::MarkdownKilobytes(most) => (most, "KB of text"),
        Limit::Files(most) => (most, "files"),
        Limit::Items(most) => (most, "items"),
        Limit::Lines(most) => (most, "lines"),
        Limit::Elements(most) => (most, "HTML elements"),
        Limit::Levels(most) => (most, "levels of nesting"),
    };
    format!("the limit of {most} {unit}")
}

fn syntax(fault: &Syntax) -> String {
    match fault {
        Syntax::Unclosed(fence) => format!("no second {fence} closes them"),
        Syntax::NotATable => "they are not names with values".into(),
        Syntax::TooDeep(most) => format!("they nest over {most} deep"),
        Syntax::TooLarge { megabytes } => format!("they expand to over {megabytes} MB"),
        Syntax::Parser(error) => error.clone(),
    }
}

fn lookalike(what: Lookalike) -> &'static str {
    match what {
        Lookalike::WebPage => "a saved web page",
        Lookalike::Feed => "a news feed of the latest posts",
        Lookalike::Sitemap => "a sitemap",
        Lookalike::Database => "a copy of a database",
        Lookalike::Backup => "a plug-in's backup",
    }
}

fn xml(fault: &XmlFault) -> String {
    match fault {
        XmlFault::CutShort => "stops before its end, so it was cut short".into(),
        XmlFault::Entities => "declares XML entities of its own, which no real export does".into(),
        XmlFault::Over(most) => format!("is over {}", limit(*most)),
        XmlFault::Damaged { line, error } => format!("is damaged at line {line} ({error})"),
    }
}
