//! Step 1: read the old generation, and write a new one.

use crate::Grid;
use crate::life::will_live;

// ANCHOR: run
pub fn run(mut world: Grid<bool>, generations: u32) -> Grid<bool> {
    for _ in 0..generations {
        let mut next = Grid::new(world.rows(), world.cols(), false);
        for pos in world.positions() {
            next[pos] = will_live(&world, pos);
        }
        world = next;
    }
    world
}
// ANCHOR_END: run
