//! The `match` has no `_` arm. So if someone adds a king to the enum, the compiler will
//! point here and ask what he is worth.
//!
//! The loop borrows each piece, and the pattern `&piece` takes a copy of it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
}

pub fn value(piece: Piece) -> usize {
    match piece {
        Piece::Pawn => 1,
        Piece::Knight | Piece::Bishop => 3,
        Piece::Rook => 5,
        Piece::Queen => 9,
    }
}

pub fn total(pieces: &[Piece]) -> usize {
    let mut sum = 0;
    for &piece in pieces {
        sum += value(piece);
    }
    sum
}
