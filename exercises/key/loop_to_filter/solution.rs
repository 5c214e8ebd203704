//! An `if` around the rest of a loop's body becomes a `filter`. What the body did with the
//! items that passed becomes the next method: `count` for a counter, `any` for a search.
//!
//! `filter` passes on the column's index, and not the `true` that let it through. That is
//! how the closure of `any` knows which column to search.

use queens_board::{Board, SIZE};

pub fn queens_in_column(board: &Board, col: usize) -> usize {
    (0..SIZE).filter(|&row| board[row][col]).count()
}

pub fn attack_from_the_top(board: &Board) -> bool {
    (0..SIZE)
        .filter(|&col| board[0][col])
        .any(|col| (1..SIZE).any(|row| board[row][col]))
}
