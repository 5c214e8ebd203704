//! What is a piece worth?
//!
//! Players say that a pawn is worth 1, a knight or a bishop 3, a rook 5 and a
//! queen 9. (A king is never captured, so he is left out.)
//!
//! 1. `value` gives one piece's worth.
//! 2. `total` adds up the worth of a list of pieces, which may be empty.
//!
//! For example:
//!
//!     value(Piece::Rook)                               ->  5
//!     total(&[Piece::Pawn, Piece::Pawn, Piece::Rook])  ->  7
//!
//! Check it with: cargo test -p exercises --test piece_values

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
}

pub fn value(piece: Piece) -> usize {
    todo!("match on the piece")
}

pub fn total(pieces: &[Piece]) -> usize {
    todo!("add up the value of each piece")
}
