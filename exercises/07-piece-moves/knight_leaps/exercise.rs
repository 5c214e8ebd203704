//! List a knight's moves, in two ways. The squares may come in any order.
//!
//! A knight leaps two squares along a row or column, and one square across it:
//!
//!       a b c d
//!     8 N . . .      from a8, it reaches only c7 and b6
//!     7 . . * .
//!     6 . * . .
//!
//! `from.offset(down, across)` is the square so many rows down and columns to
//! the right, or `None` if that is off the board. Negative numbers go up and left.
//!
//! Neither function may call the other.
//!
//! Check it with: cargo test -p exercises --test knight_leaps

use queens_board::Square;

/// A knight's moves, from a list of all eight leaps.
pub fn knight(from: Square) -> Vec<Square> {
    todo!("list the squares that a knight reaches from {from}")
}

/// The same moves, from a list of only four leaps. Work out the other four from those.
/// The test sees only the squares, so it cannot tell how you got them.
pub fn knight_mirrored(from: Square) -> Vec<Square> {
    todo!("list the same squares from {from}, writing down only four leaps")
}
