//! No pairs, no walks.
//!
//! 1. A flag needs an index. A rising diagonal can use `row + col`, but a falling
//!    one has a difference, which may be below 0. Write `falling_index`, so that
//!    each of the 15 falling diagonals has its own number from 0 to 14.
//! 2. Write `is_safe` with one loop over the list, and arrays of flags. The squares
//!    are all different, and in no special order.
//!
//! [3,6] and [4,7] are on one falling diagonal, so they get the same index. In the
//! list [3,6] [5,4] [4,7], the second queen finds her rising diagonal taken.
//!
//! Use no `direction_to`, `ray`, `reach` or `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test one_pass

use queens_board::{SIZE, Square};

pub fn falling_index(square: Square) -> usize {
    todo!("turn the difference into an index from 0 to 14")
}

pub fn is_safe(queens: &[Square]) -> bool {
    todo!("test each queen's four flags, and then raise them")
}
