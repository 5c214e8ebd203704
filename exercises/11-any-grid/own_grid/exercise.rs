//! A grid of your own.
//!
//! Finish `Grid<T>`. It keeps its cells in one `Vec`, in row-major order. Add any fields
//! and methods that you need.
//!
//! - `new` makes a grid with a clone of `fill` in every cell.
//! - `get` gives a reference to a cell, or gives `None` if the position is off the grid.
//! - `grid[(row, col)]` reads or changes a cell, and panics if it is off the grid.
//! - `neighbours` adds each offset to the position, and returns those results that are on
//!   the grid, in the order of the offsets. An offset is (rows down, columns right).
//!
//! On a grid of 2 by 3, `neighbours((0, 2), &[(-1, 0), (0, 1), (1, 0), (0, -1)])` gives
//! [(1, 2), (0, 1)].
//!
//! Check it with: cargo test -p exercises --test own_grid

use std::ops::{Index, IndexMut};

/// A row and a column, both counted from 0.
pub type Pos = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(rows: usize, cols: usize, fill: T) -> Self {
        todo!("make the cells, and remember the shape")
    }
}

impl<T> Grid<T> {
    /// Every cell, in row-major order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> usize {
        todo!("the height")
    }

    pub fn cols(&self) -> usize {
        todo!("the width")
    }

    pub fn get(&self, (row, col): Pos) -> Option<&T> {
        todo!("the cell, if it is on the grid")
    }

    pub fn neighbours(&self, (row, col): Pos, offsets: &[(isize, isize)]) -> Vec<Pos> {
        todo!("the positions that are on the grid")
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, (row, col): Pos) -> &T {
        todo!("a reference to the cell")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, (row, col): Pos) -> &mut T {
        todo!("a mutable reference to the cell")
    }
}
