//! Parts for the exercises in which the learner writes cases for `is_safe`.

use queens_board::Square;

use super::pairs::are_safe;
use crate::planted::{self, Bug};
use crate::{Mistakes, boards};

/// An `is_safe`, right or wrong.
pub type Judge = fn(&[Square]) -> bool;
/// Planted bugs in groups, each after a sentence that says where to look.
pub type Groups = &'static [(&'static str, Mistakes<Judge>)];

/// What to tell a learner whose case fails on the right code.
pub const WRONG_CASE: &str = "No bug was planted for this run, so the case itself is wrong. \
    `left` is the true verdict and `right` is yours. In a case, `true` means safe, and squares \
    count from 1.";

/// The bugs of all the groups, in order.
pub fn bugs(groups: Groups) -> Vec<Bug<Judge>> {
    let mut bugs = Vec::new();
    for &(nudge, group) in groups {
        for &(sentence, code) in group {
            let kind = sentence.trim().trim_end_matches('.');
            bugs.push(Bug { kind, nudge, code });
        }
    }
    bugs
}

/// Judges the queens rightly, or with the bug that is planted just now.
pub fn is_safe(queens: &str, groups: Groups, draw: fn(&[Square]) -> String) -> bool {
    planted::suspect(|| {
        let queens = boards::squares(queens);
        planted::choose::<Judge>(are_safe, &bugs(groups), draw(&queens))(&queens)
    })
}
