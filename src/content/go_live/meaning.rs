//! What a sentence says of a figure in it.

use super::offers::singular;
use super::pattern::words;
use crate::content::firm::prices::NamedPrice;
use crate::content::quote::Quote;
use regex::Regex;
use std::sync::LazyLock;

static CLAUSE_END: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[,;] | (?:and|but|while) ").expect("the pattern is valid"));

/// "Our old number" and "was £80" must keep their figures.
pub fn looks_back(quote: &Quote) -> bool {
    let past = words!(
        r"old|former\w*|previous\w*|no longer|used to|was|were|until|charged|paid|ago|last year|(?:up|down|changed) from|in 20\d\d"
    );
    past.is_match(&quote.before) || past.is_match(&quote.after)
}

/// Whether the sentence gives its figure as this price, as another thing may cost the same by chance.
pub fn is_price_of(quote: &Quote, price: &NamedPrice) -> bool {
    let mut about = format!("{} {}", quote.before, quote.after);
    if about.contains('£') {
        let before = CLAUSE_END.split(&quote.before).last().unwrap_or_default();
        about = format!("{before} {}", CLAUSE_END.split(&quote.after).next().unwrap_or_default());
    }
    // Two amounts in one clause are a range or a sum.
    !about.contains('£') && !looks_back(quote) && names(&about, price)
}

/// Whether `text` has every word of one of the price's names.
pub fn names(text: &str, price: &NamedPrice) -> bool {
    let said = stems(text);
    let names = match price.placeholder.as_str() {
        "price.day" => {
            vec!["lockout", "lock out", "call out", "callout", "standard rate", "day rate"]
        }
        "price.night" => vec!["night"],
        _ => vec![price.label.as_str()],
    };
    names.iter().any(|name| stems(name).iter().all(|it| it.is_empty() || said.contains(it)))
}

/// Whether `text` has a word that tells this label from others.
pub fn touches(text: &str, label: &str) -> bool {
    const COMMON: &str = "and for the our out per with only line number phone customer rate price \
        hour day call emergency locksmith";
    let (said, common) = (stems(text), stems(COMMON));
    let is_word = |it: &&String| it.len() > 2 && it.contains(char::is_alphabetic);
    stems(label).iter().filter(is_word).any(|it| said.contains(it) && !common.contains(it))
}

fn stems(text: &str) -> Vec<String> {
    singular(&format!("{text} ").replace("ing ", " "))
}
