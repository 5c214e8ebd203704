//! From grid to list, and back.
//!
//! A grid and a list can hold the same set of squares. Convert each to the other.
//! Your list may be in any order, but has each queen once. The list that you are
//! given may name a square twice, which is still one queen.
//!
//!     grid[2][5] and grid[4][3] are true  <->  the list [3,6] [5,4]
//!
//! `Square::new(row, col)` takes indexes, and gives an `Option<Square>`.
//! `Square::all()` gives all 64 squares.
//!
//! Use no `Board`.
//!
//! Check it with: cargo test -p exercises --test grid_to_list

use queens_board::{SIZE, Square};

pub type Grid = [[bool; SIZE]; SIZE];

pub fn grid_to_list(grid: &Grid) -> Vec<Square> {
    todo!("collect the squares that hold queens")
}

pub fn list_to_grid(queens: &[Square]) -> Grid {
    todo!("mark each queen's square")
}
