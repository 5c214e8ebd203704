//! Life without a grid.
//!
//! The world is the set of its live cells, each a (row, column). It has no edges: either
//! number may be negative, and two cells may be a billion rows apart.
//!
//! Return the next generation. A cell is in it if it has three live neighbours, or if it
//! is alive and has two. The neighbours are the eight cells around it.
//!
//!     {(0, -1), (0, 0), (0, 1)}   gives   {(-1, 0), (0, 0), (1, 0)}
//!
//! Check it with: cargo test -p exercises --test sparse_life

use std::collections::HashSet;

pub type Point = (isize, isize);

pub fn advance(live: &HashSet<Point>) -> HashSet<Point> {
    todo!("find the cells that could be alive, and apply the rule")
}
