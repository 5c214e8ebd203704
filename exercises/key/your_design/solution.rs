//! One design of many: a grid, with a count of the queens on each line.
//!
//! It is the one-pass design, kept up to date. A flag for each line is not enough, because
//! `remove` could not tell whether another queen still stood there. And it also counts the
//! lines that are crowded, so `is_safe` has nothing left to find out.
//!
//! The cost is that every move changes four counts, whether or not anyone asks for a
//! verdict. So it wins when the board is judged after every move, and a plain grid beats it
//! on a crowded board that is judged once. It also stores each fact twice, and both copies
//! must always agree.
//!
//! Three other designs are in `exercises/key/your_design/right`: a bitboard, a byte for
//! each row, and a hash set. Copy each over your `exercise.rs` and race it, once you have
//! put your own somewhere safe.

use queens_board::{SIZE, Square};

const DIAGONALS: usize = 2 * SIZE - 1;
const LINES: usize = 2 * SIZE + 2 * DIAGONALS;

pub struct MyBoard {
    grid: [[bool; SIZE]; SIZE],
    queens_on: [u8; LINES],
    /// How many lines have two queens or more.
    crowded_lines: u8,
}

impl MyBoard {
    pub fn empty() -> Self {
        Self {
            grid: [[false; SIZE]; SIZE],
            queens_on: [0; LINES],
            crowded_lines: 0,
        }
    }

    pub fn place(&mut self, square: Square) {
        if self.has_queen(square) {
            return;
        }
        self.grid[square.row()][square.col()] = true;
        for line in lines_through(square) {
            self.queens_on[line] += 1;
            if self.queens_on[line] == 2 {
                self.crowded_lines += 1;
            }
        }
    }

    pub fn remove(&mut self, square: Square) {
        if !self.has_queen(square) {
            return;
        }
        self.grid[square.row()][square.col()] = false;
        for line in lines_through(square) {
            self.queens_on[line] -= 1;
            if self.queens_on[line] == 1 {
                self.crowded_lines -= 1;
            }
        }
    }

    pub fn has_queen(&self, square: Square) -> bool {
        self.grid[square.row()][square.col()]
    }

    pub fn is_safe(&self) -> bool {
        self.crowded_lines == 0
    }

    pub fn print(&self) -> String {
        let mut text = String::new();
        for square in Square::all() {
            text.push(if self.has_queen(square) { 'Q' } else { '.' });
            if square.col() == SIZE - 1 {
                text.push('\n');
            }
        }
        text
    }
}

/// The rows are numbered first, then the columns, the rising diagonals and the falling ones.
fn lines_through(square: Square) -> [usize; 4] {
    let (row, col) = (square.row(), square.col());
    let (rising, falling) = (row + col, SIZE - 1 + row - col);
    [
        row,
        SIZE + col,
        2 * SIZE + rising,
        2 * SIZE + DIAGONALS + falling,
    ]
}
