//! The course's three designs, on storage that cannot be watched.

use std::ops::Index;

use queens_board::{SIZE, Square};

use crate::{Design, line_by_line, queen_by_queen, queen_position};

pub struct BareArray([[bool; SIZE]; SIZE]);

impl Index<Square> for BareArray {
    type Output = bool;

    fn index(&self, square: Square) -> &bool {
        &self.0[square.row()][square.col()]
    }
}

/// The two grid designs differ only in how they judge.
pub struct Grid<const BY_LINES: bool>(BareArray);
pub type QueenByQueen = Grid<false>;
pub type LineByLine = Grid<true>;

impl<const BY_LINES: bool> Design for Grid<BY_LINES> {
    fn empty() -> Self {
        Self(BareArray([[false; SIZE]; SIZE]))
    }

    fn place(&mut self, square: Square) {
        self.0.0[square.row()][square.col()] = true;
    }

    fn remove(&mut self, square: Square) {
        self.0.0[square.row()][square.col()] = false;
    }

    fn has_queen(&mut self, square: Square) -> bool {
        self.0[square]
    }

    fn is_safe(&mut self) -> bool {
        match BY_LINES {
            true => line_by_line::is_safe(&self.0),
            false => queen_by_queen::is_safe(&self.0),
        }
    }
}

pub struct BareList(Vec<Square>);

impl BareList {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn pair(&self, first: usize, second: usize) -> (Square, Square) {
        (self.0[first], self.0[second])
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        (0..self.len()).flat_map(move |first| {
            (first + 1..self.len()).map(move |second| self.pair(first, second))
        })
    }
}

impl Design for BareList {
    fn empty() -> Self {
        Self(Vec::new())
    }

    #[inline]
    fn place(&mut self, square: Square) {
        if !self.0.contains(&square) {
            self.0.push(square);
        }
    }

    #[inline]
    fn remove(&mut self, square: Square) {
        if let Some(index) = self.0.iter().position(|&it| it == square) {
            self.0.swap_remove(index);
        }
    }

    #[inline]
    fn has_queen(&mut self, square: Square) -> bool {
        self.0.contains(&square)
    }

    fn is_safe(&mut self) -> bool {
        queen_position::is_safe(self)
    }
}
