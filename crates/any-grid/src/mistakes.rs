//! Code that is wrong on purpose, for the book to take apart.

use crate::Grid;
use crate::life::will_live;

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
