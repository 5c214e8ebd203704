//! An attack on nobody.
//!
//! A queen stands on `board[queen_row][queen_col]`. This function should say
//! whether another queen stands anywhere in her row. It has two bugs. Fix both.
//!
//!     . . Q . . . Q .    true for either queen
//!     . . Q . . . . .    false
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test finds_herself

use queens_board::{Board, SIZE};

pub fn attacks_along_row(board: &Board, queen_row: usize, queen_col: usize) -> bool {
    let mut attacking = false;
    for col in 0..SIZE {
        if board[queen_row][queen_col] {
            attacking = true;
        }
    }
    attacking
}
