//! The queen who never arrived.
//!
//! Someone was asked for rows and columns from 1 to 8. `read_board` should put a
//! queen on each square they named, skip any answer that is off the board, and
//! stop at (9, 9). It works for most answers. Find the bug and fix it.
//!
//!     [(3, 6), (12, 1), (5, 4), (9, 9)]  ->  queens on [3,6] and [5,4]
//!
//! Check it with: cargo test -p exercises --test off_by_one

use queens_board::{Board, SIZE};

pub fn read_board(answers: &[(usize, usize)]) -> Board {
    let mut board = Board::empty();
    for &(row, col) in answers {
        if row == 9 && col == 9 {
            break;
        }
        // `if let` runs its block only for a `Some`, and names the values inside it.
        if let Some((row, col)) = to_indexes(row, col) {
            board[row][col] = true;
        }
    }
    board
}

/// The indexes of the square that a person means, or `None` if it is off the board.
fn to_indexes(row: usize, col: usize) -> Option<(usize, usize)> {
    if row < SIZE && col < SIZE {
        Some((row - 1, col - 1))
    } else {
        None
    }
}
