//! The knight's shortest journey.
//!
//! A knight stands on `S`. It leaps two cells along a row or a column, and one cell to the
//! side. It may land on any cell but a hole, `#`. What it leaps over does not matter.
//!
//! Return the fewest leaps that bring it to `E`, or `None` if it cannot get there.
//!
//!     S...
//!     .E..   gives   Some(4)
//!     ....
//!
//! The board is a rectangle. If it has no `S` or no `E`, there is no journey. One test has
//! a board of 200 by 300.
//!
//! Check it with: cargo test -p exercises --test knight_journey

pub fn journey(board: &[Vec<char>]) -> Option<u32> {
    todo!("search outwards from S, nearest cells first")
}
