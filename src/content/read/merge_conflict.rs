//! The markers that git leaves in a file when it cannot merge two versions.

use crate::content::problem::{Fault, Owner};

/// Where the first marker starts. Half of a pair is left by a hasty mend.
pub fn find(text: &str) -> Option<(usize, Fault)> {
    let starts = ["<<<<<<< ", ">>>>>>> "].into_iter().flat_map(|it| text.match_indices(it));
    let at = starts.map(|(at, _)| at).filter(|at| *at == 0 || text[..*at].ends_with('\n')).min()?;
    let fix = "keep one of the two versions, and remove the marker lines around them";
    let fault = Fault::new(
        "a merge has left two versions of this text",
        fix,
        Owner::fix("keep one of the two, and remove the rows of signs around them"),
    );
    Some((at, fault))
}
