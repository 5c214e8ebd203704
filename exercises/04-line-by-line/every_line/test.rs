//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise_kit::{Round, common};
use queens_board::Direction::{East, NorthEast, South, SouthEast};
use queens_board::{Board, SIZE};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![verdicts()]);
}

fn verdicts() -> Round {
    common::is_safe_on_boards(exercise::is_safe)
        .model_looks(looks_like_the_model)
        .done()
}

fn looks_like_the_model(board: &Board) -> bool {
    let two = |row, col, way| common::has_two_queens(board, row, col, way);
    (0..SIZE).any(|row| two(row, 0, East) || two(row, 0, SouthEast) || two(row, 0, NorthEast))
        || (0..SIZE).any(|col| {
            two(0, col, South) || two(0, col, SouthEast) || two(SIZE - 1, col, NorthEast)
        })
}
