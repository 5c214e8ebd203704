//! The 8x8 grid that the two grid designs share.

use std::ops::{Index, IndexMut};
use std::panic::Location;
use std::{array, fmt};

use crate::{Event, Log, Picture, SIZE, Square, Watch, Watched, tell};

/// An 8x8 grid in which `true` is a queen.
///
/// Index it like an array of arrays, `board[row][col]`, or by a [`Square`].
/// Like an array, it panics on an index above 7.
///
/// ```
/// # use queens_board::{Board, Square};
/// let mut board = Board::empty();
/// board[2][5] = true;
/// assert!(board[Square::from_numbers(3, 6).unwrap()]);
/// ```
#[derive(Clone)]
pub struct Board {
    rows: [Row; SIZE],
}

/// What `board[row]` gives: eight squares, waiting for a column index.
#[derive(Clone, Debug)]
pub struct Row {
    index: usize,
    squares: [bool; SIZE],
    log: Log<Square>,
}

impl Board {
    /// A board with no queens.
    pub fn empty() -> Self {
        Self::from([[false; SIZE]; SIZE])
    }

    /// The squares that hold queens, in row-major order. Finding them examines the squares.
    #[track_caller]
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        // Inside the closure, the caller would be this file.
        let caller = Location::caller();
        Square::all().filter(move |&square| *self.look(square, caller))
    }

    /// Every square's value. Taking them all at once is not a look.
    fn grid(&self) -> [[bool; SIZE]; SIZE] {
        self.rows.each_ref().map(|row| row.squares)
    }

    /// `self[square]`, on behalf of the line that called a helper.
    #[inline]
    pub(crate) fn look(&self, square: Square, caller: &'static Location<'static>) -> &bool {
        let row = &self.rows[square.row()];
        row.note(square, caller);
        &row.squares[square.col()]
    }

    fn logging_to(grid: [[bool; SIZE]; SIZE], log: &Log<Square>) -> Self {
        let rows = array::from_fn(|index| Row {
            index,
            squares: grid[index],
            log: log.clone(),
        });
        Self { rows }
    }
}

impl Row {
    /// All its squares at once, for a replay to draw. This takes no look.
    #[doc(hidden)]
    pub fn squares(&self) -> [bool; SIZE] {
        self.squares
    }

    #[inline]
    fn note(&self, square: Square, caller: &'static Location<'static>) {
        self.log.note(square);
        tell(Event::Look(square, self), caller);
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::empty()
    }
}

impl From<[[bool; SIZE]; SIZE]> for Board {
    fn from(grid: [[bool; SIZE]; SIZE]) -> Self {
        Self::logging_to(grid, &Log::default())
    }
}

impl FromIterator<Square> for Board {
    fn from_iter<I: IntoIterator<Item = Square>>(queens: I) -> Self {
        let mut grid = [[false; SIZE]; SIZE];
        for queen in queens {
            grid[queen.row()][queen.col()] = true;
        }
        Self::from(grid)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid() == other.grid()
    }
}

impl Eq for Board {}

impl Watch for Board {
    type Look = Square;

    fn watch<T>(&self, work: impl FnOnce(&Self) -> T) -> Watched<T, Square> {
        Log::record(|log| work(&Self::logging_to(self.grid(), &log)))
    }
}

// `track_caller` makes a look, or a panic, belong to the line with the index, not to this file.
impl Index<usize> for Board {
    type Output = Row;

    #[track_caller]
    fn index(&self, row: usize) -> &Row {
        &self.rows[row]
    }
}

impl IndexMut<usize> for Board {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut Row {
        &mut self.rows[row]
    }
}

impl Index<usize> for Row {
    type Output = bool;

    #[track_caller]
    fn index(&self, col: usize) -> &bool {
        if let Some(square) = Square::new(self.index, col) {
            self.note(square, Location::caller());
        }
        &self.squares[col]
    }
}

impl IndexMut<usize> for Row {
    #[track_caller]
    fn index_mut(&mut self, col: usize) -> &mut bool {
        &mut self.squares[col]
    }
}

impl Index<Square> for Board {
    type Output = bool;

    #[inline]
    #[track_caller]
    fn index(&self, square: Square) -> &bool {
        self.look(square, Location::caller())
    }
}

impl IndexMut<Square> for Board {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut bool {
        &mut self[square.row()][square.col()]
    }
}

/// Eight lines of eight characters, `Q` or `.`, with no newline after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |queen| if queen { 'Q' } else { '.' };
        let lines = self.grid().map(|row| String::from_iter(row.map(mark)));
        f.write_str(&lines.join("\n"))
    }
}

/// The labelled grid, so that a failed `assert_eq!` shows two boards.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Printing a watched board while debugging must not change its count.
        let grid = self.grid();
        let queens = Square::all().filter(|square| grid[square.row()][square.col()]);
        let picture = Picture::new().queens(queens);
        write!(f, "\n{}\n", picture.to_text())
    }
}
