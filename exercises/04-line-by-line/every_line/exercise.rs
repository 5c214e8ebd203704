//! Every line on the board.
//!
//! `has_two_queens` checks one line, given its first square and its step. Use it to
//! write `is_safe`, which is `true` if no row, column or diagonal holds two queens.
//! It does no harm to check a line twice.
//!
//!     has_two_queens(board, 0, 2, 1, 1)    the falling diagonal from [1,3] to [6,8]
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test every_line

use queens_board::{Board, SIZE};

/// The index of the bottom row, and of the rightmost column.
const LAST: isize = SIZE as isize - 1;

pub fn is_safe(board: &Board) -> bool {
    todo!("check every row, column and diagonal")
}

fn has_two_queens(
    board: &Board,
    mut row: isize,
    mut col: isize,
    row_step: isize,
    col_step: isize,
) -> bool {
    let mut queens = 0;
    while queens < 2 && (0..=LAST).contains(&row) && (0..=LAST).contains(&col) {
        if board[row as usize][col as usize] {
            queens += 1;
        }
        row += row_step;
        col += col_step;
    }
    queens == 2
}
