//! Minesweeper's numbers.
//!
//! In the field, `#` is a mine and `.` is free. Return a map of the same shape. A mine stays
//! `#`. A free cell becomes a digit: how many of the eight cells around it hold mines.
//!
//!     #...           #210
//!     .#..   gives   2#21
//!     ...#           112#
//!
//! The field is a rectangle, and may have no rows.
//!
//! Check it with: cargo test -p exercises --test mine_counts

pub fn mine_counts(field: &[Vec<char>]) -> Vec<Vec<char>> {
    todo!("count the mines around each free cell")
}
