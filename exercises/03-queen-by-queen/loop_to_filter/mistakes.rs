//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};
use queens_board::{Board, SIZE};

use crate::like_the_loop::OnALine;
use crate::{below, in_column};

type Count = fn(&OnALine) -> usize;
type Search = fn(&Board) -> bool;

pub fn of_queens_in_column(check: Check<OnALine, usize>) -> Check<OnALine, usize> {
    check.mistakes(mistakes![
        /// counts along a row, and not a column. The row comes first: `board[row][col]`.
        const SWAPPED: Count = |(row, board)| (0..SIZE).filter(|&col| board[*row][col]).count();
        /// counts the empty squares. `filter` keeps the items for which its closure says `true`.
        const OPPOSITE: Count = |(col, board)| SIZE - in_column(board, *col);
        /// counts every square, with a queen or without.
        const UNFILTERED: Count = |_| SIZE;
        /// leaves out row 1.
        const STARTS_LATE: Count = |(col, board)| (1..SIZE).filter(|&row| board[row][*col]).count();
    ])
}

pub fn of_attack_from_the_top(check: Check<Board, bool>) -> Check<Board, bool> {
    check.mistakes(mistakes![
        /// treats any queen in the top row as an attack. She must not find herself: the search
        /// below her starts at index 1.
        const FINDS_HERSELF: Search = |board| tops(board).next().is_some();
        /// searches every column, whether or not it has a queen at the top.
        const UNFILTERED: Search = |board| (0..SIZE).any(|col| below(board, col));
        /// searches below only the first queen of the top row.
        const FIRST_ONLY: Search = |board| tops(board).take(1).any(|col| below(board, col));
        /// counts the whole column of each queen at the top. The loop starts below her, and stops
        /// at the first queen that it finds, as `any` does.
        const WHOLE_COLUMN: Search = |board| tops(board).any(|col| in_column(board, col) > 1);
        /// goes on to the other columns after it has found an attack. End the chain with `any`,
        /// which stops.
        const GOES_ON: Search = |board| tops(board).filter(|&col| below(board, col)).count() > 0;
    ])
}

fn tops(board: &Board) -> impl Iterator<Item = usize> {
    (0..SIZE).filter(|&col| board[0][col])
}
