//! The flags remember all that matters about the queens so far, so no queen is visited
//! twice. Nor is a shortcut needed: a ninth queen always finds her row taken.

use queens_board::{SIZE, Square};

const DIAGONALS: usize = 2 * SIZE - 1;

/// Differences run from -7 to 7, so adding 7 makes them indexes and keeps them distinct.
/// The 7 comes first, or a `usize` would go below 0 on the way.
pub fn falling_index(square: Square) -> usize {
    SIZE - 1 + square.row() - square.col()
}

pub fn is_safe(queens: &[Square]) -> bool {
    let mut rows = [false; SIZE];
    let mut cols = [false; SIZE];
    let mut rising = [false; DIAGONALS];
    let mut falling = [false; DIAGONALS];
    for &queen in queens {
        let (row, col) = (queen.row(), queen.col());
        if rows[row] || cols[col] || rising[row + col] || falling[falling_index(queen)] {
            return false;
        }
        rows[row] = true;
        cols[col] = true;
        rising[row + col] = true;
        falling[falling_index(queen)] = true;
    }
    true
}
