//! The 8x8 grid that the two grid designs share.

use std::ops::{Index, IndexMut};
use std::panic::Location;
use std::{array, fmt};

use crate::trace::{self, Caller, Tag};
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
    tag: Tag,
}

impl Board {
    /// A board with no queens.
    pub fn empty() -> Self {
        Self::from([[false; SIZE]; SIZE])
    }

    /// The squares that hold queens, in reading order. Finding them examines the squares.
    #[track_caller]
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        // Inside the closure, the caller would be this file.
        let caller = Location::caller();
        Square::all().filter(move |&square| self.look(square, caller))
    }

    /// `self[square]`, on behalf of the line that called a helper.
    pub(crate) fn look(&self, square: Square, caller: Caller) -> bool {
        self.note_use(square.row(), caller);
        let row = &self.rows[square.row()];
        row.note_look(square.col(), caller);
        row.squares[square.col()]
    }

    fn logging_to(grid: [[bool; SIZE]; SIZE], log: &Log<Square>, is_given: bool) -> Self {
        let rows = array::from_fn(|index| Row {
            index,
            squares: grid[index],
            log: log.clone(),
            tag: Tag::new(is_given),
        });
        Self { rows }
    }

    /// Every square's value. Taking them all at once is not a look.
    pub fn grid(&self) -> [[bool; SIZE]; SIZE] {
        self.rows.iter().for_each(Row::settle);
        self.rows.each_ref().map(|row| row.squares)
    }

    fn queens_unwatched(&self) -> impl Iterator<Item = Square> {
        let grid = self.grid();
        Square::all().filter(move |square| grid[square.row()][square.col()])
    }

    #[inline]
    fn note_use(&self, row: usize, caller: Caller) {
        if trace::is_on() {
            self.trace_use(row, caller);
        }
    }

    #[cold]
    fn trace_use(&self, row: usize, caller: Caller) {
        self.rows.iter().for_each(Row::settle);
        let tags = self.rows.each_ref().map(|row| &row.tag);
        if !tags.iter().all(|tag| tag.is_met()) {
            Tag::meet(tags, self.queens_unwatched().collect(), caller);
        }
        if row >= SIZE {
            tags[0].bad_row(row, caller);
        }
    }
}

impl Row {
    #[inline]
    fn note_look(&self, col: usize, caller: Caller) {
        if let Some(square) = Square::new(self.index, col) {
            self.log.note(square);
            tell(Event::Look(square, self), caller);
        }
        if trace::is_on() {
            self.tag.look(self.index, col, caller);
        }
    }

    #[inline]
    fn settle(&self) {
        self.tag.settle(self.index, &self.squares);
    }
}

impl Drop for Row {
    fn drop(&mut self) {
        self.settle();
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::empty()
    }
}

impl From<[[bool; SIZE]; SIZE]> for Board {
    fn from(grid: [[bool; SIZE]; SIZE]) -> Self {
        Self::logging_to(grid, &Log::default(), !trace::is_on())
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
        let is_given = self.rows[0].tag.is_given;
        Log::record(|log| work(&Self::logging_to(self.grid(), &log, is_given)))
    }
}

// `track_caller` makes a look, or a panic, belong to the line with the index, not to this file.
impl Index<usize> for Board {
    type Output = Row;

    #[track_caller]
    fn index(&self, row: usize) -> &Row {
        self.note_use(row, Location::caller());
        &self.rows[row]
    }
}

impl IndexMut<usize> for Board {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut Row {
        self.note_use(row, Location::caller());
        &mut self.rows[row]
    }
}

impl Index<usize> for Row {
    type Output = bool;

    #[track_caller]
    fn index(&self, col: usize) -> &bool {
        self.note_look(col, Location::caller());
        &self.squares[col]
    }
}

impl IndexMut<usize> for Row {
    #[track_caller]
    fn index_mut(&mut self, col: usize) -> &mut bool {
        if trace::is_on() {
            self.settle();
            self.tag.write(self.index, col, Location::caller());
        }
        &mut self.squares[col]
    }
}

impl Index<Square> for Board {
    type Output = bool;

    #[track_caller]
    fn index(&self, square: Square) -> &bool {
        &self[square.row()][square.col()]
    }
}

impl IndexMut<Square> for Board {
    #[track_caller]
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
        let picture = Picture::new().queens(self.queens_unwatched());
        write!(f, "\n{}\n", picture.to_text())
    }
}
