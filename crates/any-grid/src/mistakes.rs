//! Code that is wrong on purpose, for the book to take apart.

use crate::life::will_live;
use crate::{Grid, Pos, SIDES};

// ANCHOR: in_place
/// One generation of Life, or so it seems.
pub fn advance_in_place(world: &mut Grid<bool>) {
    for row in 0..world.rows() {
        for col in 0..world.cols() {
            world[(row, col)] = will_live(world, (row, col));
        }
    }
}
// ANCHOR_END: in_place

/// A search that takes the newest cell from its work list. It finds a way, but not the shortest.
pub fn distances_with_a_stack(open: &Grid<bool>, start: Pos) -> Grid<Option<u32>> {
    let mut distance = Grid::new(open.rows(), open.cols(), None);
    distance[start] = Some(0);
    // ANCHOR: stack
    let mut waiting = vec![(start, 0)];
    while let Some((pos, steps)) = waiting.pop() {
        for near in open.neighbours(pos, &SIDES) {
            if open[near] && distance[near].is_none() {
                distance[near] = Some(steps + 1);
                waiting.push((near, steps + 1));
            }
        }
    }
    // ANCHOR_END: stack
    distance
}
