//! Print by searching.
//!
//! Return eight lines of eight characters, 'Q' or '.', for the queens in this list.
//! Do not build a grid: as you come to each square, search the list for it. The
//! list is in no special order. With queens on [2,8] and [1,2], the text begins:
//!
//!     .Q......
//!     .......Q
//!
//! When it works, think: with eight queens, about how many comparisons is that?
//!
//! Use no `Board` or `Picture`.
//!
//! Check it with: cargo test -p exercises --test print_by_search

use queens_board::{SIZE, Square};

pub fn print_by_search(queens: &[Square]) -> String {
    todo!("for each square in turn, search the list")
}
