//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::Walk;

pub fn of_king_steps(check: Check<Walk, usize>) -> Check<Walk, usize> {
    let check = check.mistakes(mistakes![
        /// takes `from` from `to`, even when `from` is the larger. A `usize` cannot go below 0.
        fn only_to_the_right(&(from, to): &Walk) -> usize {
            to - from
        }
        /// takes `to` from `from`, even when `to` is the larger. A `usize` cannot go below 0.
        fn only_to_the_left(&(from, to): &Walk) -> usize {
            from - to
        }
        /// takes the larger number from the smaller. Swap them.
        fn backwards(&(from, to): &Walk) -> usize {
            from.min(to) - from.max(to)
        }
        /// gives 0 for every walk to the left. Those steps count too.
        fn stops_at_zero(&(from, to): &Walk) -> usize {
            to.saturating_sub(from)
        }
        /// counts the square that he starts on. Standing still takes 0 steps.
        fn counts_the_start(&(from, to): &Walk) -> usize {
            from.abs_diff(to) + 1
        }
    ]);
    check
        .feature("he walks to the left", |(from, to)| to < from)
        .feature("he walks to the right", |(from, to)| to > from)
        .feature("he stands still", |(from, to)| to == from)
}
