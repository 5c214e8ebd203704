//! The size of each island.
//!
//! `#` is land and `.` is water. An island is a group of land cells that touch side to
//! side. Corners do not count. Return the number of cells in each island, smallest first.
//!
//!     ##..#
//!     #..#.   gives   [1, 3, 3]
//!     ..##.
//!
//! The map is a rectangle, and may have no rows. One test has an island of 300,000 cells.
//!
//! Check it with: cargo test -p exercises --test island_sizes

pub fn island_sizes(map: &[Vec<char>]) -> Vec<usize> {
    todo!("fill each island once, with a work list")
}
