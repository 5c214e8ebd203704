//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};
use queens_board::{Board, SIZE};

use crate::in_row;
use crate::like_the_loop::OnALine;

type InRow = fn(&OnALine) -> bool;
type OnBoard = fn(&Board) -> bool;

pub fn of_row_has_queen(check: Check<OnALine, bool>) -> Check<OnALine, bool> {
    check.mistakes(mistakes![
        /// searches a column, and not a row. The row comes first: `board[row][col]`.
        const SWAPPED: InRow = |(col, board)| (0..SIZE).any(|row| board[row][*col]);
        /// leaves out column 8. A range stops before its end.
        const STOPS_SHORT: InRow = |(row, board)| (0..SIZE - 1).any(|col| board[*row][col]);
        /// asks whether every square of the row holds a queen. One is enough.
        const ALL_FOR_ANY: InRow = |(row, board)| (0..SIZE).all(|col| board[*row][col]);
        /// goes on looking after it has found a queen. `any` short-circuits: it stops at the first.
        const COUNTS_THEM: InRow =
            |(row, board)| (0..SIZE).filter(|&col| board[*row][col]).count() > 0;
    ])
}

pub fn of_board_has_queen(check: Check<Board, bool>) -> Check<Board, bool> {
    check.mistakes(mistakes![
        /// uses one index for both the row and the column, and so sees only a diagonal. Two loops
        /// need two calls of `any`.
        const ONE_INDEX: OnBoard = |board| (0..SIZE).any(|index| board[index][index]);
        /// wants a queen in every row. One is enough.
        const ALL_FOR_ANY: OnBoard = |board| (0..SIZE).all(|row| in_row(board, row));
        /// goes column by column. The outer loop is over the rows, so the outer `any` must be too.
        const BY_COLUMNS: OnBoard =
            |board| (0..SIZE).any(|col| (0..SIZE).any(|row| board[row][col]));
        /// goes on looking after it has found a queen. `any` short-circuits: it stops at the first.
        const COUNTS_THEM: OnBoard = |board| board.queens().count() > 0;
    ])
}
