//! Life on a grid, as chapter 11 grows it. Both steps give the same world.

mod new_grid;
mod two_buffers;

use crate::Grid;

/// One way to run Life.
#[derive(Debug)]
#[non_exhaustive]
pub struct Step {
    /// What is new in this step, in a few words.
    pub title: &'static str,
    /// The world after so many generations.
    pub run: fn(Grid<bool>, u32) -> Grid<bool>,
}

/// The two steps, in order.
pub const STEPS: &[Step] = &[
    Step {
        title: "Life, with a new grid for each generation",
        run: new_grid::run,
    },
    Step {
        title: "Life, with two buffers",
        run: two_buffers::run,
    },
];
