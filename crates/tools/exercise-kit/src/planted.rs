//! Bugs for the learner's own tests to catch.
//!
//! The tests in `exercise.rs` call a function that asks [`choose`] which version to run.
//! [`Exercise::grade_tests`](crate::Exercise::grade_tests) runs them once with the right version,
//! and once with each [`Bug`].

use std::cell::RefCell;

use crate::protocol::{ORDERS, Request};

thread_local! {
    /// A picture of the input that this test used last.
    static LAST_INPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A version of the code under test that is wrong on purpose.
#[derive(Clone, Copy, Debug)]
pub struct Bug<Code> {
    /// What it does wrong. This follows the word "It".
    pub kind: &'static str,
    /// Where to look for a test that would catch it.
    pub nudge: &'static str,
    /// The code itself, usually a function pointer.
    pub code: Code,
}

/// Wraps the whole of a function that the learner's tests call.
pub fn suspect<T>(function: impl FnOnce() -> T) -> T {
    // If this input is mistyped, the report must not draw the one before.
    show(String::new());
    function()
}

/// The version to run just now. `input` is a picture for the report, should the test fail.
pub fn choose<Code: Copy>(right: Code, bugs: &[Bug<Code>], input: String) -> Code {
    show(input);
    match ORDERS.get().map(|orders| &orders.request) {
        Some(Request::Plant(index)) => bugs[*index].code,
        _ => right,
    }
}

/// Replaces the picture that was given to [`choose`], say to add the output to it.
pub fn show(picture: String) {
    LAST_INPUT.set(picture);
}

pub(crate) fn last_input() -> String {
    LAST_INPUT.take()
}
