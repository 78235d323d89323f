//! What the starter with shops says of them, which is untrue of a firm that lists none.

use crate::content::Content;
use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner, Problems, Severity};
use crate::content::prose::Prose;

pub struct ShopWords {
    /// Enough to know it by, without any Markdown.
    pub phrase: &'static str,
    /// As the starter has it.
    pub typed: &'static str,
    pub without_shops: &'static str,
}

const fn words(
    phrase: &'static str,
    typed: &'static str,
    without_shops: &'static str,
) -> ShopWords {
    ShopWords { phrase, typed, without_shops }
}

pub const SHOP_WORDS: [ShopWords; 8] = [
    words(
        "from your nearest branch",
        "A locksmith from your nearest branch",
        "Your local locksmith",
    ),
    words("A door you can walk through", "A door you can walk through", "Close to home"),
    words(
        "Each branch has its own address",
        "Each branch has its own address and its own number, so you know where to find us.",
        "We work from {{town}}, and tell you when to expect us before we set off.",
    ),
    words("with local branches", "Locksmiths with local branches,", "Local locksmiths,"),
    words(
        "each branch has its own number",
        "Our head office is in {{town}}, and each branch has [its own number and shop hours](/contact).",
        "We are based in {{town}}.",
    ),
    words(
        "which branch is nearest",
        "which [branch](/contact) is nearest to you",
        "where you live",
    ),
    words("cabinets, cut in the shop", "cabinets, cut in the shop", "cabinets"),
    words("each shop's address and hours", "each shop's address and hours", "our hours"),
];

pub fn check(prose: &[Prose], content: &Content, problems: &mut Problems) {
    if !content.branches.is_empty() {
        return;
    }
    let needs_several = |phrase: &str| phrase.contains("branch") || phrase.contains("each shop");
    let untrue =
        SHOP_WORDS.iter().filter(|it| content.firm.shop.is_none() || needs_several(it.phrase));
    for prose in prose {
        for phrase in untrue.clone().flat_map(|words| prose.text().matches(words.phrase)) {
            let cause = msg![Part::typed(phrase), " came with a starter, and you list no branches"];
            let fault = Fault::new(cause, "reword it, or add your branches", Owner::Same);
            problems.add(Severity::FailsCheck, prose.place_of(phrase), fault);
        }
    }
}
