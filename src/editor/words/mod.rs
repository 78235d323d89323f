//! Findings and places as an owner would say them, with no file names or syntax.

pub mod change;
pub mod export;
mod facts;
mod message;
mod names;
pub mod report;

pub use facts::fact;
pub use names::Names;

use super::api::{Mend, Problem, Question, Weight};
use crate::content::folder::Folder;
use crate::content::problem::{Fault, Place, Problems, Severity};
use std::collections::HashMap;

pub fn problems(problems: &Problems, folder: &Folder) -> Vec<Problem> {
    problems_with_mends(problems, folder, |_, _| None)
}

pub fn problems_with_mends(
    problems: &Problems,
    folder: &Folder,
    mend_for: impl Fn(&Place, &Fault) -> Option<Mend>,
) -> Vec<Problem> {
    let (mut names, mut seen, mut all) = (Names::of(folder), HashMap::new(), Vec::new());
    for (found_at, severity, fault) in problems.iter() {
        let file = &found_at.file;
        let (field, message) = (names.field(file, &found_at.field), message::of(fault, &mut names));
        // `check` tells these apart by their lines, which a form does not have.
        let at = *seen
            .entry((file, field.clone(), message.clone(), &fault.question))
            .or_insert(all.len());
        if at == all.len() {
            let weight = match severity {
                Severity::Error | Severity::BlocksPublishing => Weight::Error,
                Severity::FailsCheck => Weight::FailsCheck,
                Severity::Doubt | Severity::Question => Weight::Question,
                Severity::Warning => Weight::Warning,
            };
            let (place, trail) = (names.place(file, &field), names.trail(file, &field));
            all.push(Problem {
                file: file.clone(),
                field,
                place,
                trail,
                message,
                weight,
                mend: None,
                question: (fault.question.as_ref().filter(|_| severity.is_question()))
                    .map(|it| Question { says: it.says.clone(), despite: it.despite.clone() }),
            });
        }
        if all[at].mend.is_none() {
            all[at].mend = mend_for(found_at, fault);
        }
    }
    all
}

/// Such as "Harrogate", "Your firm" or "Picture: van".
pub fn title(file: &str, folder: &Folder) -> String {
    Names::of(folder).title(file)
}
