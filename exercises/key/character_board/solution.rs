//! The shape is the same as for booleans: an array of rows, each an array of squares.
//! Only the type of a square has changed.
//!
//! Characters are ready to print. The cost is that a square can now hold 'x' or '7',
//! which mean nothing here. A `bool` has no such values.

pub type CharBoard = [[char; 8]; 8];

pub fn empty_board() -> CharBoard {
    [[' '; 8]; 8]
}

pub fn board_with_queen(row: usize, col: usize) -> CharBoard {
    let mut board = empty_board();
    // People count from 1, and arrays from 0.
    board[row - 1][col - 1] = 'Q';
    board
}
