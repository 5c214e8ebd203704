//! The rule of Conway's Game of Life, which every design shares.

use crate::{AROUND, Grid, Pos};

// ANCHOR: rule
/// Is a cell alive in the next generation?
pub fn lives(is_alive: bool, live_neighbours: usize) -> bool {
    live_neighbours == 3 || (is_alive && live_neighbours == 2)
}

/// The rule, for one cell of a grid. Beyond the edges, every cell is dead.
pub fn will_live(world: &Grid<bool>, pos: Pos) -> bool {
    let around = world.neighbours(pos, &AROUND);
    lives(world[pos], around.filter(|&near| world[near]).count())
}
// ANCHOR_END: rule
