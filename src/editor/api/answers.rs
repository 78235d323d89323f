//! What the server answers.

use super::mend::Mend;
use super::wire::wire;
use crate::content::kind::Kind;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Blob"))]
pub struct Binary(pub axum::response::Response);

#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<Kind, import('./schema.ts').Schema>"))]
pub struct Schemas(pub &'static BTreeMap<Kind, Value>);

wire! {
    /// One file as a form sees it. The paths in `value` are those that a problem's `field` has.
    pub struct Document {
        /// Where it is now, which may not be where it was asked for.
        pub file: String,
        pub kind: Kind,
        // As text, which for a large table is a quarter of the size.
        #[cfg_attr(test, ts(type = "Fields"))]
        pub value: Box<RawValue>,
    }

    /// The revisions just before and after an edit. If `was` is news, something else has changed too.
    pub struct Saved {
        pub was: String,
        pub revision: String,
    }

    /// The draft as it stands.
    #[derive(Default)]
    pub struct Overview {
        /// Changes whenever the draft or the folder does.
        pub revision: String,
        pub needs_starter: bool,
        pub firm: String,
        pub base_url: String,
        pub is_live: bool,
        /// In the UK, as `2027-03-04`.
        pub today: String,
        pub entries: Vec<Entry>,
        /// Names inside `images/`.
        pub pictures: Vec<String>,
        /// Names inside `files/`.
        pub downloads: Vec<String>,
        pub problems: Vec<Problem>,
        /// Postponed work that the preview does without, because it has a mistake.
        pub left_out: Vec<String>,
        /// The files that differ from what is published.
        pub unpublished: Vec<String>,
        /// The documents that postponed changes touch.
        pub later: Vec<String>,
        pub standing: Standing,
        /// Each placeholder's name, what to call it, and what it says now.
        pub facts: Vec<Fact>,
        /// What a field with `x-choices` may hold, by that name.
        pub choices: BTreeMap<String, Vec<Choice>>,
        /// The usual words of each phrase that this firm's site says, with their placeholders.
        pub phrases: BTreeMap<String, String>,
    }

    /// What the owner is told of the site as a whole.
    #[derive(Default)]
    pub struct Standing {
        /// What is published, whatever the draft says.
        pub is_live: bool,
        /// While the published settings cannot be read, it is neither.
        pub is_sample: bool,
        /// Publishing would take a live site back to that.
        pub becomes_sample: bool,
        /// Part of the draft or history has been set aside.
        pub was_damaged: bool,
        /// How many changes publishing would take.
        pub waiting: usize,
        pub postponed: usize,
        pub conflicts: usize,
        /// Why it would be refused.
        pub obstacle: Option<Obstacle>,
        /// What stops it.
        pub mistakes: Vec<Problem>,
        /// Some of those would go if the postponed changes came too.
        pub needs_postponed: bool,
        /// What else it would bring, in whichever file, that the published site is free of.
        pub findings: Vec<Problem>,
        /// How many things fail `check` on the published site.
        pub faults_on_site: usize,
        /// The revision that was last published, for a tab that never got its answer.
        pub published: Option<String>,
    }

    #[derive(Copy)]
    pub enum Obstacle {
        Conflict,
        Mistakes,
        Checklist,
    }

    pub struct Entry {
        pub file: String,
        pub kind: Kind,
        pub title: String,
        /// A town's name, as it was typed.
        pub town: Option<String>,
        /// Its own page, or the page that shows it best.
        pub address: String,
        /// It has `draft = true`.
        pub is_hidden: bool,
    }

    pub struct Fact {
        pub name: String,
        pub label: String,
        pub value: String,
    }

    pub struct Choice {
        pub value: String,
        pub label: String,
    }

    /// One of `check`'s findings, in the owner's words.
    pub struct Problem {
        pub file: String,
        /// Such as `prices.job[1].amount`, `row[0].date` or `body`. Empty for the file as a whole.
        pub field: String,
        /// Such as "Prices, Lock change".
        pub place: String,
        /// The parts of `place`, outermost first.
        pub trail: Vec<String>,
        pub message: String,
        pub weight: Weight,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub mend: Option<Mend>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub question: Option<Question>,
    }

    /// What the owner may confirm as true, and the fact that it was judged against.
    pub struct Question {
        pub says: String,
        pub despite: String,
    }

    pub enum Weight {
        /// Nothing can be published.
        Error,
        FailsCheck,
        Question,
        Warning,
    }

    /// One thing that the owner did, which is published, postponed, discarded and undone whole.
    pub struct Change {
        pub id: String,
        /// Such as "Weekend rate £90 to £100".
        pub title: String,
        /// Of the change as a whole.
        pub action: Action,
        pub parts: Vec<Part>,
        /// How many further parts there are, which are too many to show.
        pub more: usize,
        pub is_postponed: bool,
        /// Where it can be edited.
        pub file: Option<String>,
        pub field: String,
    }

    /// One field, item, file or address.
    pub struct Part {
        pub file: String,
        pub kind: Option<Kind>,
        /// The file's.
        pub title: String,
        pub action: Action,
        /// An address, or a document that holds only this part. A picture or download has neither.
        #[cfg_attr(test, ts(type = "Json"))]
        pub before: Option<Value>,
        #[cfg_attr(test, ts(type = "Json"))]
        pub after: Option<Value>,
    }

    #[derive(Copy, PartialEq)]
    pub enum Action {
        Added,
        Changed,
        Deleted,
        /// Up or down its list.
        Moved,
        Readdressed,
    }

    pub struct Conflict {
        pub cause: Cause,
        /// From what the draft has to the other version.
        pub change: Change,
    }

    /// Where the other version came from.
    #[derive(Copy)]
    pub enum Cause {
        /// Another tab or device saved it first.
        Device,
        Disk,
        /// Undoing would give it, but the thing has changed since.
        Undo,
        /// It was being edited when its page was deleted.
        Deleted,
    }

    pub struct Undone {
        pub has_changed: bool,
        /// Part of it has changed since, and waits as a conflict.
        pub asks: bool,
    }

    /// A publication, or changes that were thrown away. Either can be undone.
    pub struct Step {
        pub id: String,
        /// In the UK, as `2027-03-04T09:15:00`.
        pub time: String,
        pub was_discarded: bool,
        pub titles: Vec<String>,
    }

    /// Where something that is to be deleted is used.
    pub struct Use {
        pub file: String,
        pub field: String,
        pub place: String,
        /// Its title is in the words there, which nothing else ties to it.
        pub is_mention: bool,
        /// It is the only service of a section, which deleting it hides.
        pub hides_section: bool,
    }

    /// Something that a starter made up, which is still in the draft.
    pub struct Leftover {
        pub example: Example,
        /// One for each review, town, shop and so on. It is empty where the thing has no name.
        pub names: Vec<String>,
        /// The owner has others of the sort, which stay.
        pub has_own: bool,
        /// The name and postcode district of the town that takes the examples' place.
        pub replacement: Option<(String, String)>,
    }

    #[derive(Copy)]
    pub enum Example {
        Reviews,
        Drawings,
        Logo,
        ReviewLink,
        Claims,
        Staff,
        Stories,
        Lines,
        Finding,
        PriceList,
        Towns,
        Shops,
        ShopWords,
    }

    pub struct Link {
        pub link: String,
    }
}
