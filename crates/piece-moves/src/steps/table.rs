//! Step 3: one function moves every piece, by the table in `rules.rs`.

use queens_board::{Direction, Square};

use super::leaps::leap;
use super::slides::slide;
use crate::{Kind, Piece, Side};

/// The squares that a piece on `from` can move to, in row-major order.
///
/// A sliding piece stops at a blocker, whose square counts as reached. A leap passes over
/// blockers, and may land on one. A pawn only walks: one square ahead, or two from its home rank,
/// and never onto or past a blocker. A blocker on `from` itself changes nothing.
// ANCHOR: moves
pub fn moves(piece: Piece, from: Square, blockers: &[Square]) -> Vec<Square> {
    let mut squares = Vec::new();
    if piece.kind == Kind::Pawn {
        squares.extend(pawn_walk(piece.side, from, blockers));
    } else {
        squares.extend(leap(from, piece.leaps()));
        for &way in piece.slides() {
            squares.extend(slide(from, way, blockers));
        }
    }
    squares.sort();
    squares
}
// ANCHOR_END: moves

// ANCHOR: pawn
fn pawn_walk(side: Side, from: Square, blockers: &[Square]) -> Vec<Square> {
    let (ahead, home_row) = match side {
        Side::White => (Direction::North, 6),
        Side::Black => (Direction::South, 1),
    };
    let stride = if from.row() == home_row { 2 } else { 1 };
    from.ray(ahead)
        .take(stride)
        .take_while(|square| !blockers.contains(square))
        .collect()
}
// ANCHOR_END: pawn
