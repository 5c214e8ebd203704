//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Round, common};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![diagrams()]);
}

fn diagrams() -> Round {
    common::diagram_of_lists("print_by_search", exercise::print_by_search)
        .typed_like("2,8 1,2", common::QUEENS)
        .with(mistakes::of_the_search)
        .cannot_see(
            "whether you built a grid",
            "does your code search the list again for each square, with no array in between?",
        )
        .done()
}
