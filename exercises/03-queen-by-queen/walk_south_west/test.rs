//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise_kit::common::{self, Ways};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        vec![common::walks(
            "sees_south_west",
            Ways::SouthWest,
            |row, col, _| format!("sees_south_west(&board, {row}, {col})"),
            |board, row, col, _| exercise::sees_south_west(board, row, col),
        )]
    });
}
