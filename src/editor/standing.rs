//! How the site stands as a whole. The first screen, Publish and publishing itself all go by this.

use super::api::{Obstacle, Problem, Standing};
use super::mends::Mends;
use super::parsed::value_in;
use super::refusal::Refusal;
use super::words;
use crate::content::folder::{Changes, Folder};
use crate::content::kind;
use crate::content::problem::{Fault, Problems, Severity};
use std::collections::HashSet;

/// What publishing would put on the site.
pub struct Ready {
    pub folder: Folder,
    pub goes_live: bool,
    becomes_sample: bool,
    /// Nothing is postponed, so it is the whole draft.
    pub is_all: bool,
    is_contested: bool,
}

impl Ready {
    pub fn new(published: &Folder, changes: Changes, is_all: bool, is_contested: bool) -> Self {
        let folder = published.clone().overlaid(changes);
        let [before, after] = [published, &folder].map(is_live);
        let goes_live = after == Some(true) && before != Some(true);
        let becomes_sample = after == Some(false) && before == Some(true);
        Self { goes_live, becomes_sample, folder, is_all, is_contested }
    }

    /// A site goes live only with no wrong fact. After that one stops nothing, as a question never does.
    fn least_that_stops(&self) -> Severity {
        if self.goes_live { Severity::FailsCheck } else { Severity::BlocksPublishing }
    }

    fn obstacle(&self, problems: &Problems) -> Option<Obstacle> {
        match problems.count_from(self.least_that_stops()) {
            _ if self.is_contested => Some(Obstacle::Conflict),
            0 => None,
            count if self.goes_live && count > problems.count(Severity::Error) => {
                Some(Obstacle::Checklist)
            }
            _ => Some(Obstacle::Mistakes),
        }
    }

    /// `problems` are this folder's.
    pub fn check(&self, problems: &Problems) -> Result<(), Refusal> {
        let Some(obstacle) = self.obstacle(problems) else { return Ok(()) };
        let first = problems.iter().find(|(_, severity, _)| *severity <= self.least_that_stops());
        let title =
            first.map(|(place, ..)| words::title(&place.file, &self.folder)).unwrap_or_default();
        Err(Refusal::because(match obstacle {
            Obstacle::Conflict => {
                "Something was also changed elsewhere. Choose which version to keep first.".into()
            }
            Obstacle::Checklist => "Finish the go-live checklist before you go live.".into(),
            Obstacle::Mistakes if self.is_all => "There are mistakes to put right first.".into(),
            Obstacle::Mistakes => format!(
                "“{title}” has a mistake, or depends on something that you are keeping for later."
            ),
        }))
    }

    /// `problems` are this folder's, `published` the disk's and `drafted` the whole draft's.
    pub fn judge(
        &self,
        standing: &mut Standing,
        problems: &Problems,
        published: &Problems,
        drafted: &[Problem],
        mends: &Mends,
    ) {
        // By cause and sentence, as the advice for an old fault may quote a price that has just changed.
        let known = published.iter().map(|(at, _, fault)| (&at.file, &fault.cause, says(fault)));
        let known: HashSet<_> = known.collect();
        let (mut stopping, mut new) = (Problems::default(), Problems::default());
        for (place, severity, fault) in problems.iter() {
            if *severity <= self.least_that_stops() {
                stopping.add(*severity, place.clone(), fault.clone());
            } else if !known.contains(&(&place.file, &fault.cause, says(fault))) {
                new.add(*severity, place.clone(), fault.clone());
            }
        }
        // Forms show the whole draft, in which an item may have another index, or no mistake at all.
        let in_forms = |own: &Problem| {
            let is_it = |it: &&Problem| {
                (&it.file, &it.place, &it.message) == (&own.file, &own.place, &own.message)
            };
            let found = if self.is_all { Some(own) } else { drafted.iter().find(is_it) };
            found.map(|it| Problem {
                mend: own.mend.clone(),
                question: own.question.clone(),
                ..it.clone()
            })
        };
        let [stopping, new] = [stopping, new].map(|it| {
            words::problems_with_mends(&it, &self.folder, |place, fault| mends.offer(place, fault))
        });
        standing.becomes_sample = self.becomes_sample;
        standing.obstacle = self.obstacle(problems);
        standing.needs_postponed = stopping.iter().any(|it| in_forms(it).is_none());
        [standing.mistakes, standing.findings] = [stopping, new]
            .map(|all| all.into_iter().map(|it| in_forms(&it).unwrap_or(it)).collect());
    }
}

fn says(fault: &Fault) -> Option<&str> {
    fault.question.as_ref().map(|it| it.says.as_str())
}

/// `None` if the settings cannot be read, so that it is not known to be a sample either.
pub fn is_live(folder: &Folder) -> Option<bool> {
    match folder.files().contains_key(kind::SETTINGS) {
        true => value_in(folder, kind::SETTINGS).map(|settings| settings["mode"] == "live"),
        false => Some(false),
    }
}
