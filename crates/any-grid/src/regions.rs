//! Flood fill, with a work list.

use crate::{Grid, Pos, SIDES};

// ANCHOR: count
/// How many groups of `true` cells touch side to side?
pub fn count(land: &Grid<bool>) -> usize {
    let mut seen = Grid::new(land.rows(), land.cols(), false);
    let mut regions = 0;
    for pos in land.positions() {
        if land[pos] && !seen[pos] {
            fill(land, &mut seen, pos);
            regions += 1;
        }
    }
    regions
}

/// Marks all the land that can be reached from `start`.
fn fill(land: &Grid<bool>, seen: &mut Grid<bool>, start: Pos) {
    seen[start] = true;
    let mut waiting = vec![start];
    while let Some(pos) = waiting.pop() {
        for near in land.neighbours(pos, &SIDES) {
            if land[near] && !seen[near] {
                seen[near] = true;
                waiting.push(near);
            }
        }
    }
}
// ANCHOR_END: count
