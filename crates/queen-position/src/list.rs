//! The board as a list of the squares that hold queens.

use std::fmt;
use std::panic::Location;

use queens_board::{Event, Log, Square, Watch, Watched, tell};

// ANCHOR: list
/// Where the queens are, in the order given and without repeats.
#[derive(Clone, Debug, Default)]
pub struct QueenList {
    squares: Vec<Square>,
    log: Log<(Square, Square)>,
}

impl QueenList {
    /// Adds a queen, unless her square has one already.
    pub fn add(&mut self, square: Square) {
        if !self.squares.contains(&square) {
            self.squares.push(square);
        }
    }
}
// ANCHOR_END: list

impl QueenList {
    /// A board with no queens.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many queens there are.
    pub fn len(&self) -> usize {
        self.squares.len()
    }

    /// Is the board empty?
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// The queens' squares, in order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The queens at two places in the list. This is the look that watching records.
    ///
    /// # Panics
    ///
    /// If either index is past the end, as an array would.
    #[track_caller]
    pub fn pair(&self, first: usize, second: usize) -> (Square, Square) {
        let pair = (self.squares[first], self.squares[second]);
        self.log.note(pair);
        tell(Event::Pair(pair.0, pair.1), Location::caller());
        pair
    }

    // ANCHOR: pairs
    /// Each queen with every queen after her.
    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        (0..self.len()).flat_map(move |first| {
            (first + 1..self.len()).map(move |second| self.pair(first, second))
        })
    }
    // ANCHOR_END: pairs
}

impl FromIterator<Square> for QueenList {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut queens = Self::new();
        for square in squares {
            queens.add(square);
        }
        queens
    }
}

impl Watch for QueenList {
    type Look = (Square, Square);

    fn watch<T>(&self, work: impl FnOnce(&Self) -> T) -> Watched<T, Self::Look> {
        let squares = self.squares.clone();
        Log::record(|log| work(&Self { squares, log }))
    }
}

/// Eight lines of eight characters, `Q` or `.`, with no newline after the last.
impl fmt::Display for QueenList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(crate::print::from_picture(self).trim_end())
    }
}
