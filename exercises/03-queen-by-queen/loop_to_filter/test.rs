//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../like_the_loop.rs"]
mod like_the_loop;
mod mistakes;

use exercise_kit::{Round, common};
use queens_board::{Board, SIZE, Square};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![counts(), attacks()]);
}

fn counts() -> Round {
    let meaning = "the column's index, from 0, and then the queens' squares";
    like_the_loop::on_lines("queens_in_column", exercise::queens_in_column, in_column)
        .typed_like("5 1,6 4,6", meaning)
        .with(mistakes::of_queens_in_column)
        .done()
}

fn attacks() -> Round {
    let matters = |a: Square, b: Square| a.col() == b.col() || b.row() == 0;
    let answer = exercise::attack_from_the_top;
    let right = |board: &Board| (0..SIZE).any(|col| board[0][col] && below(board, col));
    like_the_loop::on_boards("attack_from_the_top", matters, answer, right)
        .typed_like("1,6 4,6", common::QUEENS)
        .with(mistakes::of_attack_from_the_top)
        .done()
}

fn in_column(board: &Board, col: usize) -> usize {
    (0..SIZE).filter(|&row| board[row][col]).count()
}

fn below(board: &Board, col: usize) -> bool {
    (1..SIZE).any(|row| board[row][col])
}
