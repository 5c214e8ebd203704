//! On a grid, each cell asks about its neighbours. Here each live cell tells its neighbours.
//! A cell that is told nothing has no live neighbour, so it is rightly left out.

use std::collections::{HashMap, HashSet};

pub type Point = (isize, isize);

pub fn advance(live: &HashSet<Point>) -> HashSet<Point> {
    let mut counts = HashMap::new();
    for &(row, col) in live {
        for down in -1..=1 {
            for right in -1..=1 {
                if (down, right) != (0, 0) {
                    *counts.entry((row + down, col + right)).or_insert(0) += 1;
                }
            }
        }
    }
    let mut next = HashSet::new();
    for (point, count) in counts {
        if count == 3 || (count == 2 && live.contains(&point)) {
            next.insert(point);
        }
    }
    next
}
