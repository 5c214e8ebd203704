//! Step 1: each kind of line has a counter of its own.
//!
//! The four repeat one another on purpose. Step 2 refactors them into one.

use queens_board::{Board, SIZE};

// ANCHOR: is_safe
pub fn is_safe(board: &Board) -> bool {
    for row in 0..SIZE {
        if two_in_row(board, row) {
            return false;
        }
    }
    for col in 0..SIZE {
        if two_in_column(board, col) {
            return false;
        }
    }
    // A corner's diagonal of one square cannot hold two queens, so it is left out.
    for start in 0..SIZE - 1 {
        if two_falling(board, start, 0) || two_falling(board, 0, start) {
            return false;
        }
    }
    for start in 0..SIZE - 1 {
        if two_rising(board, start + 1, 0) || two_rising(board, SIZE - 1, start) {
            return false;
        }
    }
    true
}
// ANCHOR_END: is_safe

// ANCHOR: row
fn two_in_row(board: &Board, row: usize) -> bool {
    let mut queens = 0;
    let mut col = 0;
    while queens < 2 && col < SIZE {
        if board[row][col] {
            queens += 1;
        }
        col += 1;
    }
    queens == 2
}
// ANCHOR_END: row

fn two_in_column(board: &Board, col: usize) -> bool {
    let mut queens = 0;
    let mut row = 0;
    while queens < 2 && row < SIZE {
        if board[row][col] {
            queens += 1;
        }
        row += 1;
    }
    queens == 2
}

// ANCHOR: falling
fn two_falling(board: &Board, mut row: usize, mut col: usize) -> bool {
    let mut queens = 0;
    while queens < 2 && row < SIZE && col < SIZE {
        if board[row][col] {
            queens += 1;
        }
        row += 1;
        col += 1;
    }
    queens == 2
}
// ANCHOR_END: falling

fn two_rising(board: &Board, mut row: usize, mut col: usize) -> bool {
    let mut queens = 0;
    while queens < 2 && col < SIZE {
        if board[row][col] {
            queens += 1;
        }
        // A `usize` cannot go below 0, so the top edge is caught before the step.
        if row == 0 {
            break;
        }
        row -= 1;
        col += 1;
    }
    queens == 2
}
