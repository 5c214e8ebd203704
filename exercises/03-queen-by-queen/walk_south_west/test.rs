//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise_kit::{Round, common};
use queens_board::Board;
use queens_board::Direction::SouthWest;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![walks()]);
}

fn walks() -> Round {
    let call = |row, col, _| format!("sees_south_west(&board, {row}, {col})");
    let answer = |board: &Board, row, col, _| exercise::sees_south_west(board, row, col);
    let meaning = "the queen who walks, then any other queens or a file that holds a board";
    common::walks("sees_south_west", &[SouthWest], call, answer)
        .typed_like("1,4 3,2", meaning)
        .done()
}
