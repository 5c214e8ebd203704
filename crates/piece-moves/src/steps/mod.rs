//! The moves as chapter 7 grows them. Each step knows more pieces than the one before.

pub mod leaps;
pub mod slides;
pub(crate) mod table;

use queens_board::Square;

use crate::Piece;

/// Where a piece on a square can go among blockers, or `None` if there is no rule for it yet.
pub type Moves = fn(Piece, Square, &[Square]) -> Option<Vec<Square>>;

/// One version of [`moves`](crate::moves).
#[derive(Debug)]
#[non_exhaustive]
pub struct Step {
    /// What is new in this step, in a few words.
    pub title: &'static str,
    /// The early steps give their squares in no particular order.
    pub moves: Moves,
}

/// The three steps, in order. The last is [`moves`](crate::moves).
pub const STEPS: &[Step] = &[
    Step {
        title: "a list of leaps, for the knight",
        moves: leaps::moves,
    },
    Step {
        title: "sliding until blocked, for every piece but the pawn",
        moves: slides::moves,
    },
    Step {
        title: "rules as data, for every piece",
        moves: |piece, from, blockers| Some(table::moves(piece, from, blockers)),
    },
];
