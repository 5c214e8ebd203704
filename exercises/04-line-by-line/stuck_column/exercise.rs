//! One queen, counted twice.
//!
//! `two_in_row` should say whether a row holds two queens or more. It counts, and
//! stops at two. Predict what it says for each of these rows, then fix it.
//!
//!     . . . . . . . .    should be false
//!     . . Q . . . . .    should be false
//!     . . Q . . . Q .    should be true
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test stuck_column

use queens_board::{Board, SIZE};

pub fn two_in_row(board: &Board, row: usize) -> bool {
    let mut queens = 0;
    let mut col = 0;
    while queens < 2 && col < SIZE {
        if board[row][col] {
            queens += 1;
        } else {
            col += 1;
        }
    }
    queens == 2
}
