//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../like_the_loop.rs"]
mod like_the_loop;
mod mistakes;

use exercise_kit::{Round, common};
use queens_board::{Board, SIZE};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![rows(), whole_boards()]);
}

fn rows() -> Round {
    let meaning = "the row's index, from 0, and then the queens' squares";
    like_the_loop::on_lines("row_has_queen", exercise::row_has_queen, in_row)
        .typed_like("2 3,6", meaning)
        .with(mistakes::of_row_has_queen)
        .done()
}

fn whole_boards() -> Round {
    let answer = exercise::board_has_queen;
    let right = |board: &Board| (0..SIZE).any(|row| in_row(board, row));
    like_the_loop::on_boards("board_has_queen", |_, _| false, answer, right)
        .typed_like("3,6", common::QUEENS)
        .with(mistakes::of_board_has_queen)
        .done()
}

fn in_row(board: &Board, row: usize) -> bool {
    (0..SIZE).any(|col| board[row][col])
}
