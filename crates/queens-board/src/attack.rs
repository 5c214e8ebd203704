//! Naming two queens that attack, for explanations and pictures.

use std::panic::Location;

use crate::{Board, Direction, LineKind, Square};

/// Two queens on one line, with nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    first: Square,
    second: Square,
    way: Direction,
}

impl Attack {
    /// Every attack on the board, once each, in the row-major order of the first queen.
    ///
    /// ```
    /// # use queens_board::{Attack, Board};
    /// let mut board = Board::empty();
    /// for col in [0, 3, 6] {
    ///     board[0][col] = true;
    /// }
    /// // The middle queen shields the outer two from each other.
    /// assert_eq!(Attack::all(&board).count(), 2);
    /// ```
    #[track_caller]
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        let caller = Location::caller();
        board.queens().flat_map(move |first| {
            Direction::ALL.into_iter().filter_map(move |way| {
                let second = first.ray(way).find(|&square| *board.look(square, caller))?;
                (first < second).then_some(Self { first, second, way })
            })
        })
    }

    /// The two queens, in row-major order.
    pub fn queens(self) -> (Square, Square) {
        (self.first, self.second)
    }

    /// The kind of line they share.
    pub fn line_kind(self) -> LineKind {
        self.way.line_kind()
    }

    /// The empty squares between them.
    pub fn between(self) -> impl Iterator<Item = Square> {
        self.first
            .ray(self.way)
            .take_while(move |&square| square != self.second)
    }
}
