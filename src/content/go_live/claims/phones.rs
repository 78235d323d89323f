//! A number that is given as the firm's, but is not one of its numbers.

use super::sentence::{Sentence, Voice};
use super::{Finding, contradiction};
use crate::content::go_live::{
    facts::{Facts, Line},
    pattern::words,
};
use crate::content::message::{Part, msg};
use crate::content::problem::Code;
use crate::content::quote::Quote;
use crate::content::values::phone::Phone;

pub fn find<'a>(sentence: Sentence<'a>, facts: &Facts) -> Vec<Finding<'a>> {
    let numbers =
        words!(r"(?:\+44 ?(?:\(0\))?|\(?0)[1-9 ](?:\)?~\d){8,10}").find_iter(sentence.text);
    let judge = |typed: &'a str| {
        let phone = Phone::parse(typed).ok().filter(|phone| !is_own(phone, facts))?;
        let before = sentence.before(typed);
        let invites = words!(
            r"(?:call|ring|phone|telephone|tel|text|whatsapp|dial|mobile|us|me|line|number|office|\{\{name\}\})
            (?: (?:now|today|free|direct|directly|on|at|is|to|a photo|any time))*[:,.]? ?$"
        );
        let is_given_as_own = match sentence.is_about_firm(typed) {
            Some(false) => false,
            Some(true) => invites.is_match(before) || !names_someone(before),
            // Helplines are freephone or 03 numbers, and advice often gives one with no name.
            None if sentence.voice != Voice::Advert && is_national(&phone) => {
                sentence.voice == Voice::Page && invites.is_match(before) && !names_someone(before)
            }
            None => invites.is_match(before) || !names_someone(before),
        };
        (is_given_as_own || phone.is_drama_number())
            .then(|| stranger([before, typed, sentence.after(typed)], sentence.line(facts), facts))
    };
    numbers.filter_map(|found| judge(found.as_str())).collect()
}

/// A link has no sentence to say whose number it dials, so helplines are left alone.
pub fn in_link<'a>(target: &'a str, facts: &Facts) -> Option<Finding<'a>> {
    let (kind, rest) = ["tel:", "sms:", "https://wa.me/"]
        .iter()
        .find_map(|kind| Some((kind, target.strip_prefix(kind)?)))?;
    let typed = rest.split('?').next()?;
    let phone = Phone::parse(typed).ok().filter(|phone| !is_own(phone, facts))?;
    (!is_national(&phone) || phone.is_drama_number())
        .then(|| stranger([kind, typed, ""], None, facts))
}

fn is_own(phone: &Phone, facts: &Facts) -> bool {
    facts.phones.contains(&phone.international)
}

fn is_national(phone: &Phone) -> bool {
    phone.display.starts_with("03") || phone.display.starts_with("08")
}

/// "Ring Northern Glazing on", or "the housing office on".
fn names_someone(before: &str) -> bool {
    let last_words =
        before.split_whitespace().skip(1).collect::<Vec<_>>().into_iter().rev().take(4);
    let is_name =
        |word: &str| word.starts_with(char::is_uppercase) && !["I", "WhatsApp"].contains(&word);
    last_words.into_iter().any(is_name)
        || words!(r"(?:the|your)(?: \w+){1,3} (?:on|at) $").is_match(before)
}

fn stranger<'a>(
    [before, typed, after]: [&'a str; 3],
    line: Option<&Line>,
    facts: &Facts,
) -> Finding<'a> {
    let (firm, said) = (&facts.firm, before.to_lowercase());
    let (placeholder, meant) = match (line, &firm.whatsapp, &firm.office_phone) {
        (Some(line), ..) => (format!("line.{}.phone", line.id), &line.phone),
        (_, Some(own), _) if said.contains("whatsapp") || said.contains("wa.me") => {
            ("whatsapp".into(), own)
        }
        (_, _, Some(own)) if said.contains("office") => ("office_phone".into(), own),
        _ => ("phone".into(), &firm.phone),
    };
    let fix = msg![Part::use_fact(&placeholder), ", or say whose number it is"];
    let despite = format!("your number: {}", meant.display);
    contradiction(typed, &despite, "that is not one of your numbers", fix)
        .with_code(Code::StrayPhone(Quote::new(before, typed, after)))
}
