//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::Walk;

type Steps = fn(&Walk) -> usize;

pub fn of_king_steps(check: Check<Walk, usize>) -> Check<Walk, usize> {
    let check = check.mistakes(mistakes![
        /// takes `from` from `to`, even when `from` is the larger. A `usize` cannot go below 0.
        const ONLY_TO_THE_RIGHT: Steps = |&(from, to)| to - from;
        /// takes `to` from `from`, even when `to` is the larger. A `usize` cannot go below 0.
        const ONLY_TO_THE_LEFT: Steps = |&(from, to)| from - to;
        /// takes the larger number from the smaller. Swap them.
        const BACKWARDS: Steps = |&(from, to)| from.min(to) - from.max(to);
        /// gives 0 for every walk to the left. Those steps count too.
        const STOPS_AT_ZERO: Steps = |&(from, to)| to.saturating_sub(from);
        /// counts the square that he starts on. Standing still takes 0 steps.
        const COUNTS_THE_START: Steps = |&(from, to)| from.abs_diff(to) + 1;
    ]);
    check
        .feature("he walks to the left", |(from, to)| to < from)
        .feature("he walks to the right", |(from, to)| to > from)
        .feature("he stands still", |(from, to)| to == from)
}
