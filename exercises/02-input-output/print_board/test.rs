//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Round, boards, common};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![diagrams()]);
}

/// A few hundred boards, from the empty one to the full one.
fn diagrams() -> Round {
    common::diagram_of_boards("print_board", exercise::print_board)
        .model_looks(boards::queens)
        .with(mistakes::of_not_looking)
        .done()
}
