//! The counter as the chapter grows it.
//!
//! [`plain_colour_split`] has no number of its own. It is the way into the last step.

pub mod backtracking;
pub mod bit_masks;
pub mod colour_split;
pub mod mirror;
pub mod permutations;
pub mod plain_colour_split;
pub mod threads;

use crate::{Progress, Size};

/// One way to count.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rung {
    /// What is new in this step, in a word or two.
    pub title: &'static str,
    /// Counts the solutions.
    pub count: fn(Size, &Progress) -> u64,
}

/// Every step, from the slowest to the fastest.
pub const LADDER: [Rung; 6] = [
    rung("permutations", permutations::count),
    rung("backtracking", backtracking::count),
    rung("bit masks", bit_masks::count),
    rung("mirror", mirror::count),
    rung("threads", threads::count),
    rung("colour split", colour_split::count),
];

const fn rung(title: &'static str, count: fn(Size, &Progress) -> u64) -> Rung {
    Rung { title, count }
}
