//! Here are three ways to stop one search. They look at the same squares.
//!
//! A `done` flag gives the loop one short condition, but it is one more variable, and
//! you must read the whole body to learn what sets it:
//!
//!     let mut done = false;
//!     while !done {
//!         attacking = col != queen_col && board[queen_row][col];
//!         col += 1;
//!         done = attacking || col == SIZE;
//!     }
//!
//! A compound condition states both reasons to stop at the top. You still move `col`
//! along yourself, and every loop needs the same extra test:
//!
//!     while col < SIZE && !attacking {
//!         attacking = col != queen_col && board[queen_row][col];
//!         col += 1;
//!     }
//!
//! `return`, below, needs no variable and keeps the `for` loops. It also leaves every
//! loop at once, where a plain `break` leaves one. It suits a function that does nothing
//! but search, which is a good reason to give a search a function of its own.

use queens_board::{Board, SIZE};

pub fn any_straight_attack(board: &Board) -> bool {
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] && attacks_straight(board, row, col) {
                return true;
            }
        }
    }
    false
}

fn attacks_straight(board: &Board, queen_row: usize, queen_col: usize) -> bool {
    for col in 0..SIZE {
        if col != queen_col && board[queen_row][col] {
            return true;
        }
    }
    for row in 0..SIZE {
        if row != queen_row && board[row][queen_col] {
            return true;
        }
    }
    false
}
