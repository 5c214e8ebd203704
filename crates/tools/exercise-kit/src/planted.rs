//! Bugs for the learner's own tests to catch.
//!
//! The tests in `exercise.rs` call a function that asks [`choose`] which version to run.
//! [`Exercise::grade_tests`](crate::Exercise::grade_tests) runs them once with the right version,
//! and once with each bug.

use std::cell::RefCell;

use queens_board::Square;

use crate::common::pairs::{Judge, are_safe};
use crate::protocol::{ORDERS, Request};
use crate::{Mistakes, boards};

/// Versions of the code that are wrong on purpose. Each group follows a sentence that says where
/// to look for a test that would catch them.
pub type Bugs<Code> = &'static [(&'static str, Mistakes<Code>)];

/// What to tell a learner whose case for [`is_safe`] fails on the right code.
pub const WRONG_CASE: &str = "No bug was planted for this run, so the case itself is wrong. \
    `left` is the true verdict and `right` is yours. In a case, `true` means safe, and squares \
    count from 1.";

thread_local! {
    /// A picture of the input that this test used last. A report shows it, should the test fail.
    pub static PICTURE: RefCell<String> = RefCell::default();
}

/// The version to run just now.
pub fn choose<Code: Copy>(right: Code, bugs: Bugs<Code>) -> Code {
    let mut all = bugs.iter().flat_map(|(_, group)| *group);
    match ORDERS.get().map(|orders| &orders.request) {
        Some(Request::Plant(index)) => all.nth(*index).map_or(right, |&(_, code)| code),
        _ => right,
    }
}

/// Reads the squares of a learner's test, and has `draw` make the [`PICTURE`].
pub fn squares(text: &str, draw: fn(&[Square]) -> String) -> Vec<Square> {
    // If this input is mistyped, the report must not draw the one before.
    PICTURE.take();
    let squares = boards::squares(text);
    PICTURE.set(draw(&squares));
    squares
}

/// Judges the queens rightly, or with the bug that is planted just now.
pub fn is_safe(queens: &str, bugs: Bugs<Judge>, draw: fn(&[Square]) -> String) -> bool {
    choose::<Judge>(are_safe, bugs)(&squares(queens, draw))
}
