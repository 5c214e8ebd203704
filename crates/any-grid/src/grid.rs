//! A grid of any size, in one flat `Vec`.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

// ANCHOR: type
/// A row and a column, both counted from 0.
pub type Pos = (usize, usize);

/// A rectangle of cells, kept in row-major order.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with a copy of `fill` in every cell.
    pub fn new(rows: usize, cols: usize, fill: T) -> Self {
        let cells = vec![fill; rows * cols];
        Self { rows, cols, cells }
    }
}
// ANCHOR_END: type

// ANCHOR: offsets
/// A change to the row, and a change to the column.
pub type Offset = (isize, isize);

/// North, east, south and west.
pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
// ANCHOR_END: offsets

/// The four sides and the four corners.
pub const AROUND: [Offset; 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

impl<T> Grid<T> {
    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    // ANCHOR: get
    /// Where a cell is in `cells`, if it is on the grid.
    fn slot(&self, (row, col): Pos) -> Option<usize> {
        if row < self.rows && col < self.cols {
            Some(row * self.cols + col)
        } else {
            None
        }
    }

    /// The cell at `pos`, or `None` if that is off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        Some(&self.cells[self.slot(pos)?])
    }
    // ANCHOR_END: get

    // ANCHOR: positions
    /// Every position, in row-major order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)))
    }
    // ANCHOR_END: positions

    // ANCHOR: neighbours
    /// The position one offset away from `pos`, if it is on the grid.
    pub fn offset(&self, (row, col): Pos, (down, right): Offset) -> Option<Pos> {
        let row = row.checked_add_signed(down)?;
        let col = col.checked_add_signed(right)?;
        self.slot((row, col))?;
        Some((row, col))
    }

    /// The positions on the grid that these offsets lead to from `pos`.
    pub fn neighbours(&self, pos: Pos, offsets: &[Offset]) -> impl Iterator<Item = Pos> {
        offsets.iter().filter_map(move |&by| self.offset(pos, by))
    }
    // ANCHOR_END: neighbours

    /// A grid of the same shape, with what `change` makes of each cell.
    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Grid<U> {
        Grid {
            rows: self.rows,
            cols: self.cols,
            cells: self.cells.iter().map(change).collect(),
        }
    }
}

// ANCHOR: index
impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the position is off the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let slot = self.slot(pos).expect("the position is off the grid");
        &mut self.cells[slot]
    }
}
// ANCHOR_END: index

impl Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..self.rows {
            let line: String = (0..self.cols).map(|col| self[(row, col)]).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
