//! One walk for every direction.
//!
//! So far this code looks only east. `sees_queen` is given a step, and ignores it.
//!
//! 1. Make it add `row_step` to the row and `col_step` to the column at each step.
//!    Each is -1, 0 or 1: east is (0, 1), and north is (-1, 0). Get rows and
//!    columns working first. How much more do the diagonals need?
//! 2. Make `is_safe` look in all eight directions.
//!
//! Write the walk yourself: no `ray`, `line`, `reach` or `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test one_walk

use queens_board::{Board, SIZE};

pub fn is_safe(board: &Board) -> bool {
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] && sees_queen(board, row, col, 0, 1) {
                return false;
            }
        }
    }
    true
}

pub fn sees_queen(board: &Board, row: usize, col: usize, row_step: isize, col_step: isize) -> bool {
    let mut col = col;
    while col + 1 < SIZE {
        col += 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
