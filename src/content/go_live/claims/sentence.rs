//! Whether a phrase in a sentence is something that the firm says of itself.

use crate::content::go_live::facts::{Facts, Line, Town};
use crate::content::go_live::{meaning, pattern::words};
use crate::content::problem::Place;
use crate::content::values::slug::slugify;

/// What a sentence that names nobody is taken to be about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// Titles, descriptions, features and badges: the firm.
    Advert,
    /// The paragraphs of a page: the firm, if the phrase could hardly mean anyone else.
    Page,
    /// The blog: the world at large.
    Article,
}

#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub text: &'a str,
    pub voice: Voice,
    pub place: &'a Place,
    /// The one before it in its paragraph.
    previous: &'a str,
    firm_name: &'a str,
}

/// The sentences of `text`, without its questions, which claim nothing.
pub fn split<'a>(
    text: &'a str,
    voice: Voice,
    place: &'a Place,
    firm_name: &'a str,
) -> impl Iterator<Item = Sentence<'a>> {
    let ends = text.match_indices(['.', '!', '?']).map(|(at, _)| at + 1).filter(|end| {
        let next = text[*end..].trim_start_matches(['"', '”', ')']).strip_prefix(' ');
        next.is_some_and(|next| !next.starts_with(char::is_lowercase))
            && !text[..*end].ends_with(" St.")
    });
    ends.chain([text.len()])
        .scan(0, |start, end| Some(text[std::mem::replace(start, end)..end].trim()))
        .scan("", |last, text| Some((std::mem::replace(last, text), text)))
        .filter(|(_, text)| !text.ends_with('?'))
        .map(move |(previous, text)| Sentence { text, voice, place, previous, firm_name })
}

impl<'a> Sentence<'a> {
    /// Context is judged within this many bytes, so that an endless sentence stays cheap.
    const REACH: usize = 300;

    /// `phrase` is a slice of the sentence, here and below.
    pub fn before(&self, phrase: &str) -> &'a str {
        let end = self.start_of(phrase);
        let mut starts = end.saturating_sub(Self::REACH)..=end;
        starts.find_map(|start| self.text.get(start..end)).unwrap_or_default()
    }

    pub fn after(&self, phrase: &str) -> &'a str {
        let rest = &self.text[self.start_of(phrase) + phrase.len()..];
        (0..=rest.len().min(Self::REACH)).rev().find_map(|end| rest.get(..end)).unwrap_or_default()
    }

    /// The phrase with the words on both sides of it.
    pub fn around(&self, phrase: &str) -> &'a str {
        let start = self.start_of(self.before(phrase));
        &self.text[start..self.start_of(phrase) + phrase.len() + self.after(phrase).len()]
    }

    fn start_of(&self, phrase: &str) -> usize {
        phrase.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The further line that it names, or whose number it follows.
    pub fn line<'f>(&self, facts: &'f Facts) -> Option<&'f Line> {
        let gives = |text: &str, line: &Line| {
            let digits = |text: &str| text.replace(|it: char| !it.is_ascii_digit(), "");
            text.contains(&format!("line.{}.", line.id))
                || digits(text).contains(digits(&line.phone.display).trim_start_matches('0'))
        };
        let is_public = self.text.contains("{{phone}}");
        let named = |line: &&Line| !is_public && meaning::touches(self.text, &line.label);
        let follows = |line: &&Line| {
            !is_public && gives(self.previous, line) && !self.previous.contains("{{phone}}")
        };
        let lines = || facts.lines.iter();
        let given = lines().find(|line| gives(self.text, line));
        given.or_else(|| lines().find(named)).or_else(|| lines().find(follows))
    }

    /// The town whose page it is on.
    pub fn home_town<'f>(&self, facts: &'f Facts) -> Option<&'f Town> {
        facts.towns.iter().find(|town| town.file == self.place.file)
    }

    /// That town, and any that is named near the phrase.
    pub fn towns<'f>(&self, phrase: &str, facts: &'f Facts) -> Vec<&'f Town> {
        let whole = |text: &str| format!("-{}-", slugify(text));
        let said = whole(self.around(phrase));
        let is_meant = |it: &&Town| it.file == self.place.file || said.contains(&whole(&it.name));
        facts.towns.iter().filter(is_meant).collect()
    }

    /// For a phrase that is as often about other things, such as "day and night".
    pub fn claims(&self, phrase: &str) -> bool {
        !self.denies(phrase) && self.is_about_firm(phrase).unwrap_or(self.voice == Voice::Advert)
    }

    /// For a phrase that only a trader would use, such as "no call-out fee".
    pub fn advertises(&self, phrase: &str) -> bool {
        !self.denies(phrase) && self.is_about_firm(phrase).unwrap_or(self.voice != Voice::Article)
    }

    /// Goes by the last party named up to the end of the phrase, or else the first after it.
    pub fn is_about_firm(&self, phrase: &str) -> Option<bool> {
        let parties = words!(
            r"(we|our|ours|us|I|my|me|the office|the emergency line|\{\{ ?(?:name|\w*phone|whatsapp|price\.\w+) ?\}\})
            |(?:some|many|most|other|another|any|rogue|national|cheap|few|every|several)(?: [\w-]+){0,2}
                \x20(?:firms?|locksmiths?|compan(?:y|ies)|traders?|chains?)
            |a (?:firm|company|locksmith) (?:that|who|which|may|might|must|should|will|can)
            |others|competitors?|call~centres?|adverts?|their|police|council|insurers?|ambulance|NHS
            |fire (?:brigade|service)|gas|power cut|helpline|Action Fraud|Crimestoppers|Citizens Advice
            |Victim Support|Trading Standards|ICO|manufacturer'?s?|maker'?s?|suppliers?|supermarkets?
            |concierge|breakdown (?:cover|service)|dealers?(?:hips?)?|elsewhere
            |try (?:an?|another)|look for|recommend|advise|suggest|beware|wary|(?:ask|check|find out) (?:whether|if)
            |trained as|worked as|used to|apprentice(?:ship)?|grew up"
        );
        let (around, end) = (self.around(phrase), self.before(phrase).len() + phrase.len());
        let own_name = around.match_indices(self.firm_name).filter(|(_, name)| !name.is_empty());
        let named = parties
            .captures_iter(around)
            .filter_map(|party| Some((party.get(0)?.start(), party.get(1).is_some())));
        let (earlier, later): (Vec<_>, Vec<_>) =
            named.chain(own_name.map(|(at, _)| (at, true))).partition(|(at, _)| *at < end);
        earlier.iter().max().or(later.iter().min()).map(|(_, is_firm)| *is_firm)
    }

    /// Whether the phrase's own clause says that it is not so.
    fn denies(&self, phrase: &str) -> bool {
        let clause = clause_ending(self.before(phrase));
        let negative = words!(r"not|\w+n't|never|no|nor|neither|cannot|unable|rather than|unlike");
        let idiom = words!(
            r"no (?:matter|extra|call|hidden|job|fuss|obligation)|not (?:only|just)|not hesitate|don't (?:hesitate|worry|panic)"
        );
        let denied_after = words!(r"^(?: [\w-]+){0,3} (?:(?:is|are) not|isn't|aren't)");
        (negative.is_match(clause) && !idiom.is_match(clause))
            || denied_after.is_match(self.after(phrase))
    }
}

/// The last clause of `text`.
pub fn clause_ending(text: &str) -> &str {
    let text = text.rsplit([',', ';', ':', '(', '|', '—']).next().unwrap_or(text);
    words!("but|and|so|because|though|although|while|then").split(text).last().unwrap_or(text)
}
