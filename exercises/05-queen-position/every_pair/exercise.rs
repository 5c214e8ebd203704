//! Every pair, once.
//!
//! `queens` lists different squares, in any order. `is_safe` should be `true` if no
//! two of them attack. It has three bugs. See how many you can find by reading,
//! before you let the test show you.
//!
//!     [1,1] [2,3]          ->  true
//!     [1,1] [2,7] [3,3]    ->  false, because of the first and the last
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test every_pair

use queens_board::{SIZE, Square};

pub fn is_safe(queens: &[Square]) -> bool {
    // A board this crowded must have two queens in one row.
    if queens.len() >= SIZE {
        return false;
    }
    for first in 1..queens.len() {
        for second in first + 1..=queens.len() {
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
