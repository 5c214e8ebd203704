//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::Diagonal;
use exercise_kit::common::{self, Ways};
use queens_board::Direction;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        vec![common::walks(
            "sees_diagonally",
            Ways::Diagonal,
            |row, col, way| format!("sees_diagonally(&board, {row}, {col}, Diagonal::{way:?})"),
            |board, row, col, way| exercise::sees_diagonally(board, row, col, diagonal(way)),
        )]
    });
}

fn diagonal(way: Direction) -> Diagonal {
    match way {
        Direction::NorthWest => Diagonal::NorthWest,
        Direction::NorthEast => Diagonal::NorthEast,
        Direction::SouthEast => Diagonal::SouthEast,
        _ => Diagonal::SouthWest,
    }
}
