//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise_kit::{Round, common};
use queens_board::Board;
use queens_board::LineKind::Row;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![rows()]);
}

fn rows() -> Round {
    let call = |_, row| format!("two_in_row(&board, {row})");
    let answer = |board: &Board, _, row| exercise::two_in_row(board, row);
    common::counter("two_in_row", &[Row], call, answer).done()
}
