//! A dead end: the flood fill, with a count of steps. `route` has the search that works.

use crate::{Grid, Pos, SIDES};

/// Takes the newest cell from its work list. So it finds a way, but not always the shortest.
pub fn distances(open: &Grid<bool>, start: Pos) -> Grid<Option<u32>> {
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
