//! The misleading chart.
//!
//! `queens` has one queen for each row, from the top down, each in a different column.
//! `queens_placed` should say how many of them are placed safely before the first that is
//! attacked by an earlier one. For a solution, that is all eight.
//!
//!     [1,1] [2,3] [3,2] ...   gives 2, because [2,3] attacks [3,2].
//!
//! This version gives far larger answers. Find out why, and fix it.
//!
//! Check it with: cargo test -p exercises --test misleading_chart

use queens_board::{SIZE, Square};

pub fn queens_placed(queens: &[Square]) -> usize {
    let mut locked = [[false; SIZE]; SIZE];
    for &queen in queens {
        for square in queen.reach().chain([queen]) {
            locked[square.row()][square.col()] = true;
        }
        // `as_flattened` sees the grid as one list of 64.
        if !locked.as_flattened().contains(&false) {
            return queen.row();
        }
    }
    queens.len()
}
