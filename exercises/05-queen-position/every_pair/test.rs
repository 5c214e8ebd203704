//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Round, common};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![verdicts()]);
}

fn verdicts() -> Round {
    common::is_safe_on_lists(exercise::is_safe)
        .typed_like("1,1 2,7 3,3", common::QUEENS)
        .with(mistakes::of_the_loops)
        .done()
}
