//! The kind of trade, which names the firm in headings and chooses its sentences and drawings.

use super::settings::{Identity, Trade};
use crate::content::message::capitalised;
use crate::content::reader::Reader;
use crate::content::words::Need;

/// Words that begin with a vowel and take "a", as "uPVC" does.
const CONSONANT_SOUNDS: [&str; 4] = ["upvc", "uk ", "uni", "eu"];

pub fn read(reader: &mut Reader, fields: &Identity) -> Trade {
    let trade = fields.trade.unwrap_or(Trade::General);
    let name = reader.optional_text(&fields.trade_name).unwrap_or_else(|| usual_name(trade).into());
    let lower = name.to_lowercase();
    let takes_an = lower.starts_with(['a', 'e', 'i', 'o', 'u'])
        && !CONSONANT_SOUNDS.iter().any(|start| lower.starts_with(start));
    let facts = &mut reader.placeholders;
    facts.set_need(Need::Locksmith, lower == "locksmith");
    facts.set_need(Need::Doors, trade == Trade::General);
    facts.set_need(Need::Vehicles, trade == Trade::Auto);
    facts.set("a_trade", format!("{} {name}", if takes_an { "an" } else { "a" }));
    // "uPVC" keeps its small letter.
    let has_own_capitals = name.chars().nth(1).is_some_and(char::is_uppercase);
    facts.set("Trade", if has_own_capitals { name.clone() } else { capitalised(&name) });
    facts.set("trade", name);
    trade
}

fn usual_name(trade: Trade) -> &'static str {
    match trade {
        Trade::General | Trade::Other => "locksmith",
        Trade::Auto => "auto locksmith",
        Trade::Commercial => "commercial locksmith",
        Trade::Safes => "safe engineer",
    }
}
