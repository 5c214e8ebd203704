//! A place that is always on the board.

use std::str::FromStr;
use std::{fmt, iter};

use super::SIZE;

/// One of the 361 places for a mark. Points sort in row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    row: usize,
    col: usize,
}

impl Point {
    /// The point at these indexes, counted from 0, or `None` off the board.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        (row < SIZE && col < SIZE).then_some(Self { row, col })
    }

    /// Every point, in row-major order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).flat_map(|row| (0..SIZE).map(move |col| Self { row, col }))
    }

    /// The row's index, from 0 at the top.
    pub fn row(self) -> usize {
        self.row
    }

    /// The column's index, from 0 at the left.
    pub fn col(self) -> usize {
        self.col
    }

    /// This point, and then every point from here to the edge.
    pub(super) fn line(self, row_step: isize, col_step: isize) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), move |point| {
            let row = point.row.checked_add_signed(row_step)?;
            let col = point.col.checked_add_signed(col_step)?;
            Self::new(row, col)
        })
    }
}

/// Writes the point as people count it, from 1: `[3,16]`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row + 1, self.col + 1)
    }
}

/// Reads `3,16` or `[3,16]`, counted from 1.
impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bracketed = text.strip_prefix('[').and_then(|t| t.strip_suffix(']'));
        let index = |digits: &str| digits.trim().parse::<usize>().ok()?.checked_sub(1);
        bracketed
            .unwrap_or(text)
            .split_once(',')
            .and_then(|(row, col)| Self::new(index(row)?, index(col)?))
            .ok_or_else(|| ParsePointError(text.to_owned()))
    }
}

/// Some text that does not name a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point: write a row and a column from 1 to {SIZE}, like 10,12")]
pub struct ParsePointError(String);
