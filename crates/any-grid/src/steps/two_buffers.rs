//! Step 2: two grids take turns.

use crate::Grid;
use crate::life::will_live;

// ANCHOR: run
pub fn run(mut world: Grid<bool>, generations: u32) -> Grid<bool> {
    let mut next = world.clone();
    for _ in 0..generations {
        advance(&world, &mut next);
        std::mem::swap(&mut world, &mut next);
    }
    world
}

fn advance(world: &Grid<bool>, next: &mut Grid<bool>) {
    for pos in world.positions() {
        next[pos] = will_live(world, pos);
    }
}
// ANCHOR_END: run
