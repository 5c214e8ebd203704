//! Each bug was off by one.
//!
//! - A list's first index is 0. Starting at 1 left the first queen out of every pair.
//! - Its last index is `len() - 1`, so the range ends with `..`, not `..=`.
//! - Eight queens can have a row each. It takes nine to force two into one row.
//!
//! `second` does start at `first + 1`. That keeps a queen from meeting herself, and
//! any pair from being tried twice.

use queens_board::{SIZE, Square};

pub fn is_safe(queens: &[Square]) -> bool {
    // A board this crowded must have two queens in one row.
    if queens.len() > SIZE {
        return false;
    }
    for first in 0..queens.len() {
        for second in first + 1..queens.len() {
            if attack(queens[first], queens[second]) {
                return false;
            }
        }
    }
    true
}

/// This function is right.
fn attack(a: Square, b: Square) -> bool {
    a.row() == b.row()
        || a.col() == b.col()
        || a.row().abs_diff(b.row()) == a.col().abs_diff(b.col())
}
