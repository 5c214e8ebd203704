//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, common, show};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![diagrams()]);
}

/// A few hundred boards, from the empty one to the full one.
fn diagrams() -> Round {
    let cases = Cases::new("boards", boards::sample(), show::board);
    common::diagrams(cases, "print_board", exercise::print_board, boards::queens)
        .model_looks(boards::queens)
        .with(mistakes::of_not_looking)
        .done()
}
