//! Prose that the facts do not support. Each file finds one kind of claim in a sentence.

mod amounts;
mod analytics;
mod hours;
mod phones;
mod places;
mod prices;
mod promises;
mod sentence;
#[cfg(test)]
mod tests;

use super::facts::Facts;
use super::key_of;
use crate::content::kind::Kind;
use crate::content::message::{Message, Part, msg};
use crate::content::problem::{Code, Fault, Owner, Place, Problems, Severity};
use crate::content::prose::Prose;
use crate::content::values::phone::Phone;
use sentence::Voice;

struct Finding<'a> {
    /// The words at fault, as a slice of the sentence.
    phrase: &'a str,
    /// The fact that they were judged against, as a confirmation records it.
    despite: String,
    fault: Fault,
}

pub fn check<'a>(record: impl Iterator<Item = &'a Prose>, facts: &Facts, problems: &mut Problems) {
    for prose in record {
        let start = prose.place();
        let Some(voice) = voice(prose.file(), &key_of(&start.field)) else { continue };
        for (phrase, fault) in find(prose.text(), voice, &start, facts) {
            let place = prose.place_of(phrase);
            // A drama number may have been refused already.
            if Phone::parse(phrase).is_err() || !problems.has_error_at(&place) {
                problems.add(Severity::Doubt, place, fault);
            }
        }
    }
}

fn find<'a>(
    text: &'a str,
    voice: Voice,
    place: &'a Place,
    facts: &'a Facts,
) -> Vec<(&'a str, Fault)> {
    let ask = |it: Finding<'a>, says: &str| (it.phrase, it.fault.asking(says, &it.despite));
    let is_link = !text.contains(' ') && text.contains(['/', ':']) && !text.starts_with("24");
    if is_link || text.starts_with("tel:") {
        return Vec::from_iter(phones::in_link(text, facts).map(|it| ask(it, text)));
    }
    let finders =
        [analytics::find, hours::find, phones::find, places::find, prices::find, promises::find];
    let mut found = Vec::new();
    for sentence in sentence::split(text, voice, place, &facts.firm.name) {
        for finding in finders.into_iter().flat_map(|find| find(sentence, facts)) {
            let says = sentence.around(finding.phrase);
            found.push(ask(finding, says));
        }
    }
    found
}

/// `None` for a field that states a fact or a name, and so cannot contradict one.
fn voice(file: &str, key: &str) -> Option<Voice> {
    let (section, last) = (key.split('.').next()?, key.rsplit('.').next()?);
    match (section, last) {
        // Whatever the phrase is called.
        ("words", _) => Some(Voice::Advert),
        // A job story tells of one day in the past.
        ("job", _)
        | ("phones" | "address" | "hours" | "promises" | "legal" | "branch" | "shop", _)
        | ("prices", "discounts" | "ways_to_pay")
        | ("accreditation", "number")
        | ("review_labels" | "nearby_areas" | "neighbourhoods" | "other_names", _)
        | (_, "id" | "link" | "author") => None,
        _ if Kind::of(file) == Some(Kind::Article) => Some(Voice::Article),
        (_, "body" | "about" | "answer" | "what_to_do_now" | "image_alt") => Some(Voice::Page),
        _ => Some(Voice::Advert),
    }
}

fn contradiction<'a>(
    phrase: &'a str,
    despite: &str,
    fact: impl Into<Message>,
    fix: impl Into<Message>,
) -> Finding<'a> {
    let cause = msg!["this says ", Part::typed(phrase.trim()), ", but ", fact.into()];
    let fault = Fault::new(cause, fix, Owner::Same).with_code(Code::Contradiction);
    Finding { phrase, despite: despite.into(), fault }
}

impl Finding<'_> {
    fn with_code(self, code: Code) -> Self {
        Self { fault: self.fault.with_code(code), ..self }
    }
}
