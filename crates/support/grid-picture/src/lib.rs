//! A labelled drawing of a grid of any size, as text or as SVG.
//!
//! ```
//! let picture = grid_picture::Picture::new().size(2, 3).labels([((1, 2), 7)]);
//! assert_eq!(picture.to_text(), "    1 2 3\n  1 . . .\n  2 . . 7");
//! ```

pub mod svg;
mod text;

use std::collections::BTreeMap;
use std::marker::PhantomData;

/// A row and a column, counted from 0.
type Cell = (usize, usize);

/// A drawing, built up one layer at a time. `At` is the type that names a cell.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<At> {
    size: Cell,
    is_chequered: bool,
    axes: Axes,
    pieces: BTreeMap<Cell, char>,
    marks: BTreeMap<Cell, Mark>,
    labels: BTreeMap<Cell, String>,
    strokes: Vec<(Cell, Cell, Stroke)>,
    at: PhantomData<At>,
}

/// How the rows and columns are labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axes {
    /// From 1, as people count.
    #[default]
    Numbers,
    /// From 0, as arrays count.
    Indexes,
    /// Files from `a`, and ranks down to 1.
    Algebraic,
}

/// A way to single out a cell. Each has its own shape as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A piece can get here: a dot, or `*` in text.
    Reach,
    /// Look here: a framed square, or `+` in text.
    Focus,
    /// Something is wrong here: a ring, or `!` in text.
    Danger,
}

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Arrow,
    Attack,
}

impl<At: Into<Cell>> Default for Picture<At> {
    fn default() -> Self {
        Self::new()
    }
}

impl<At: Into<Cell>> Picture<At> {
    /// An empty chessboard, labelled from 1.
    pub fn new() -> Self {
        Self {
            size: (8, 8),
            is_chequered: true,
            axes: Axes::Numbers,
            pieces: BTreeMap::new(),
            marks: BTreeMap::new(),
            labels: BTreeMap::new(),
            strokes: Vec::new(),
            at: PhantomData,
        }
    }

    /// Chooses how many rows and columns there are.
    pub fn size(mut self, rows: usize, cols: usize) -> Self {
        self.size = (rows, cols);
        self
    }

    /// Rules lines between the cells, in place of light and dark squares.
    pub fn plain(mut self) -> Self {
        self.is_chequered = false;
        self
    }

    /// Chooses the labels round the edge.
    pub fn axes(mut self, axes: Axes) -> Self {
        self.axes = axes;
        self
    }

    /// Puts a queen on each cell.
    pub fn queens(self, cells: impl IntoIterator<Item = At>) -> Self {
        cells.into_iter().fold(self, |all, at| all.piece(at, 'Q'))
    }

    /// Puts any piece on a cell, by its letter: a capital for White, lower case for Black.
    pub fn piece(mut self, at: At, letter: char) -> Self {
        self.pieces.insert(at.into(), letter);
        self
    }

    /// Marks each cell.
    pub fn mark(mut self, cells: impl IntoIterator<Item = At>, mark: Mark) -> Self {
        for at in cells {
            self.marks.insert(at.into(), mark);
        }
        self
    }

    /// Writes up to three characters on each cell. In text, a piece hides the label under it.
    pub fn labels<T: ToString>(mut self, labels: impl IntoIterator<Item = (At, T)>) -> Self {
        for (at, label) in labels {
            self.labels.insert(at.into(), label.to_string());
        }
        self
    }

    /// Draws an arrow, in SVG only.
    pub fn arrow(mut self, from: At, to: At) -> Self {
        self.strokes.push((from.into(), to.into(), Stroke::Arrow));
        self
    }

    /// Joins two pieces with a line of attack, in SVG only.
    pub fn attack_line(mut self, from: At, to: At) -> Self {
        self.strokes.push((from.into(), to.into(), Stroke::Attack));
        self
    }
}

impl<At> Picture<At> {
    fn edge_labels(&self, (row, col): Cell) -> [String; 2] {
        match self.axes {
            Axes::Numbers => [row + 1, col + 1].map(|it| it.to_string()),
            Axes::Indexes => [row, col].map(|it| it.to_string()),
            Axes::Algebraic => [
                (self.size.0 - row).to_string(),
                String::from_iter(('a'..='z').cycle().nth(col)),
            ],
        }
    }
}
