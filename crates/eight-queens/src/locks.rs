//! A grid that remembers where the next queen may not go.

use queens_board::{SIZE, Square};

// ANCHOR: locks
/// The squares that the queens placed so far stand on or attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locks {
    locked: [[bool; SIZE]; SIZE],
}

impl Locks {
    /// Locks the queen's own square and every square that she reaches.
    pub fn place(&mut self, queen: Square) {
        self.locked[queen.row()][queen.col()] = true;
        for square in queen.reach() {
            self.locked[square.row()][square.col()] = true;
        }
    }

    /// Could a new queen stand here in safety?
    pub fn is_free(&self, square: Square) -> bool {
        !self.locked[square.row()][square.col()]
    }

    /// The free squares, in row-major order.
    pub fn free(&self) -> impl Iterator<Item = Square> {
        Square::all().filter(|&square| self.is_free(square))
    }
}
// ANCHOR_END: locks

/// Places each queen in turn, whether or not her square is free.
impl FromIterator<Square> for Locks {
    fn from_iter<I: IntoIterator<Item = Square>>(queens: I) -> Self {
        let mut locks = Self::default();
        for queen in queens {
            locks.place(queen);
        }
        locks
    }
}
