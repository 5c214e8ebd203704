//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[allow(dead_code)]
mod suspect;

use exercise_kit::planted::WRONG_CASE;

#[test]
fn check() {
    exercise_kit::exercise!().grade_tests(suspect::BUGS, WRONG_CASE, Vec::new);
}
