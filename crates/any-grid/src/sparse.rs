//! A rival design for Life: only the live cells are kept, and the world has no edges.

use std::collections::{HashMap, HashSet};

use crate::life::lives;
use crate::{AROUND, Grid};

// ANCHOR: advance
/// A row and a column, either of which may be negative.
pub type Point = (isize, isize);

/// For each cell that has any live neighbours, how many it has.
pub fn neighbour_counts(live: &HashSet<Point>) -> HashMap<Point, usize> {
    let mut counts = HashMap::new();
    for &(row, col) in live {
        for (down, right) in AROUND {
            *counts.entry((row + down, col + right)).or_insert(0) += 1;
        }
    }
    counts
}

/// The live cells of the next generation.
pub fn advance(live: &HashSet<Point>) -> HashSet<Point> {
    let mut next = HashSet::new();
    for (point, count) in neighbour_counts(live) {
        if lives(live.contains(&point), count) {
            next.insert(point);
        }
    }
    next
}
// ANCHOR_END: advance

/// The live cells of a grid.
pub fn live_cells(world: &Grid<bool>) -> HashSet<Point> {
    let live = world.positions().filter(|&pos| world[pos]);
    live.map(|(row, col)| (row as isize, col as isize))
        .collect()
}
