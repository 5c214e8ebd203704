//! A list for two players.

use queens_board::{Log, Square, Watch, Watched};

use crate::{Piece, Position};

/// The pieces of a [`Position`], each with its square, and nothing for the empty squares.
#[derive(Clone, Debug)]
pub struct PieceList {
    entries: Vec<(Square, Piece)>,
    log: Log<Square>,
}

impl PieceList {
    /// Each entry, in row-major order. Every entry read is one look.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        let entries = self.entries.iter().copied();
        entries.inspect(|&(square, _)| self.log.note(square))
    }
}

impl From<&Position> for PieceList {
    fn from(position: &Position) -> Self {
        Self {
            entries: position.pieces().collect(),
            log: Log::default(),
        }
    }
}

impl Watch for PieceList {
    type Look = Square;

    fn watch<T>(&self, work: impl FnOnce(&Self) -> T) -> Watched<T, Square> {
        let entries = self.entries.clone();
        Log::record(|log| work(&Self { entries, log }))
    }
}
