//! Only `slot` knows the layout, and only `slot` knows the edges. It checks the column as
//! well as the row: the `Vec` would accept a column past the edge, as a cell of the next row.

use std::ops::{Index, IndexMut};

/// A row and a column, both counted from 0.
pub type Pos = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(rows: usize, cols: usize, fill: T) -> Self {
        let cells = vec![fill; rows * cols];
        Self { rows, cols, cells }
    }
}

impl<T> Grid<T> {
    /// Every cell, in row-major order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn get(&self, (row, col): Pos) -> Option<&T> {
        Some(&self.cells[self.slot((row, col))?])
    }

    pub fn neighbours(&self, (row, col): Pos, offsets: &[(isize, isize)]) -> Vec<Pos> {
        let moved = |&(down, right): &(isize, isize)| {
            let near = (
                row.checked_add_signed(down)?,
                col.checked_add_signed(right)?,
            );
            self.slot(near)?;
            Some(near)
        };
        offsets.iter().filter_map(moved).collect()
    }

    fn slot(&self, (row, col): Pos) -> Option<usize> {
        if row < self.rows && col < self.cols {
            Some(row * self.cols + col)
        } else {
            None
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, (row, col): Pos) -> &T {
        self.get((row, col)).expect("off the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, (row, col): Pos) -> &mut T {
        let slot = self.slot((row, col)).expect("off the grid");
        &mut self.cells[slot]
    }
}
