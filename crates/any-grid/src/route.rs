//! Shortest paths, by breadth-first search.

use std::collections::VecDeque;

use crate::{Grid, Offset, Pos};

/// The moves of a chess knight.
pub const LEAPS: [Offset; 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

// ANCHOR: distances
/// The fewest moves from `start` to each cell, landing only on open ones. `None` means no way.
pub fn distances(open: &Grid<bool>, start: Pos, moves: &[Offset]) -> Grid<Option<u32>> {
    let mut distance = Grid::new(open.rows(), open.cols(), None);
    distance[start] = Some(0);
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((pos, steps)) = waiting.pop_front() {
        for near in open.neighbours(pos, moves) {
            if open[near] && distance[near].is_none() {
                distance[near] = Some(steps + 1);
                waiting.push_back((near, steps + 1));
            }
        }
    }
    distance
}
// ANCHOR_END: distances
