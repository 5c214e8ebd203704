//! A row is a line whose row step is 0, and a column is one whose column step is 0. So
//! the diagonal walk could do all eight from the start: only its `enum` prevented that.
//!
//! Once a direction is two numbers, the eight fit in an array, and a loop replaces eight
//! calls. (0, 0) is not among them: that queen would never move, and find herself.

use queens_board::{Board, SIZE};

/// West, east, north, south, north-west, north-east, south-east, south-west.
const WAYS: [(isize, isize); 8] = [
    (0, -1),
    (0, 1),
    (-1, 0),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
];

pub fn is_safe(board: &Board) -> bool {
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] {
                for (row_step, col_step) in WAYS {
                    if sees_queen(board, row, col, row_step, col_step) {
                        return false;
                    }
                }
            }
        }
    }
    true
}

pub fn sees_queen(board: &Board, row: usize, col: usize, row_step: isize, col_step: isize) -> bool {
    let mut row = row as isize + row_step;
    let mut col = col as isize + col_step;
    while is_on_board(row) && is_on_board(col) {
        if board[row as usize][col as usize] {
            return true;
        }
        row += row_step;
        col += col_step;
    }
    false
}

fn is_on_board(index: isize) -> bool {
    0 <= index && index < SIZE as isize
}
