//! A square that is always on the board, and the ways people write one.

use std::error::Error;
use std::str::FromStr;
use std::{fmt, iter};

use crate::{Direction, SIZE};

// ANCHOR: square
/// One of the 64 squares. Squares sort in row-major order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    col: usize,
}

impl Square {
    /// The square at these indexes, counted from 0, or `None` off the board.
    pub const fn new(row: usize, col: usize) -> Option<Self> {
        if row < SIZE && col < SIZE {
            Some(Self { row, col })
        } else {
            None
        }
    }
}
// ANCHOR_END: square

impl Square {
    // ANCHOR: from_numbers
    /// The square that people call `[row,col]`, counted from 1, or `None` off the board.
    pub fn from_numbers(row: usize, col: usize) -> Option<Self> {
        Self::new(row.checked_sub(1)?, col.checked_sub(1)?)
    }
    // ANCHOR_END: from_numbers

    /// The square with this algebraic name, in either case.
    ///
    /// ```
    /// # use queens_board::Square;
    /// assert_eq!(Square::from_name("a3"), Square::from_numbers(6, 1));
    /// assert_eq!(Square::from_name("a10"), None);
    /// ```
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_bytes() {
            &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                Self::new(usize::from(b'8' - rank), usize::from(file - b'a'))
            }
            _ => None,
        }
    }

    /// All 64 squares, in row-major order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIZE).flat_map(|row| (0..SIZE).map(move |col| Self { row, col }))
    }

    /// The row's index, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column's index, from 0 at the left.
    pub const fn col(self) -> usize {
        self.col
    }

    /// The row and column as people count them, from 1.
    pub const fn numbers(self) -> (usize, usize) {
        (self.row + 1, self.col + 1)
    }

    /// The algebraic name: `a8` at the top left, `h1` at the bottom right.
    pub fn name(self) -> String {
        let file = char::from(b"abcdefgh"[self.col]);
        format!("{file}{}", SIZE - self.row)
    }

    /// Is this a dark square, like a1?
    pub const fn is_dark(self) -> bool {
        (self.row + self.col) % 2 == 1
    }

    // ANCHOR: offset
    /// The square so many rows down and columns to the right, or `None` off the board.
    pub fn offset(self, row_step: isize, col_step: isize) -> Option<Self> {
        let row = self.row.checked_add_signed(row_step)?;
        let col = self.col.checked_add_signed(col_step)?;
        Self::new(row, col)
    }
    // ANCHOR_END: offset

    /// The next square in this direction, or `None` at the edge.
    pub fn step(self, way: Direction) -> Option<Self> {
        let (row_step, col_step) = way.step();
        self.offset(row_step, col_step)
    }

    /// This square, and then every square from here to the edge.
    pub fn line(self, way: Direction) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), move |square| square.step(way))
    }

    /// Every square from the next one to the edge.
    ///
    /// ```
    /// # use queens_board::{Direction, Square};
    /// let queen = Square::from_numbers(3, 6).unwrap();
    /// let ray: Vec<Square> = queen.ray(Direction::SouthEast).collect();
    /// assert_eq!(format!("{ray:?}"), "[[4,7], [5,8]]");
    /// ```
    pub fn ray(self, way: Direction) -> impl Iterator<Item = Self> + Clone {
        self.line(way).skip(1)
    }

    /// Every square that a queen standing here reaches on an empty board.
    pub fn reach(self) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL
            .into_iter()
            .flat_map(move |way| self.ray(way))
    }

    /// The way to walk from here to `other`, if they are two squares of one line.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&way| self.ray(way).any(|square| square == other))
    }
}

/// The row's index and the column's, from 0.
impl From<Square> for (usize, usize) {
    fn from(square: Square) -> Self {
        (square.row, square.col)
    }
}

/// Writes the square as people count it: `[3,6]`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.numbers();
        f.pad(&format!("[{row},{col}]"))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `3,6` or `[3,6]`, counted from 1.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bracketed = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let number = |digits: &str| digits.trim().parse().ok();
        bracketed
            .unwrap_or(text)
            .split_once(',')
            .and_then(|(row, col)| Self::from_numbers(number(row)?, number(col)?))
            .ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

/// Some text that does not name a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseSquareError(String);

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `{:?}` keeps control characters away from the terminal.
        write!(
            f,
            "{:?} is not a square: write a row and a column from 1 to {SIZE}, like 3,6",
            self.0
        )
    }
}

impl Error for ParseSquareError {}
