//! The first ideas give E0499 and E0502, and each error points at a real danger. In `pour`,
//! the two rows may be one row. In `subtract_top`, the top row is 0 after the first iteration.
//!
//! Indexes make each borrow short, so they always compile. They leave the danger to you.

pub fn pour(tanks: &mut [Vec<i32>], from: usize, to: usize) {
    for col in 0..tanks[from].len() {
        let amount = tanks[from][col];
        tanks[from][col] = 0;
        tanks[to][col] += amount;
    }
}

pub fn subtract_top(grid: &mut [Vec<i32>]) {
    if grid.is_empty() {
        return;
    }
    let top = grid[0].clone();
    for row in grid.iter_mut() {
        for (cell, above) in row.iter_mut().zip(&top) {
            *cell -= above;
        }
    }
}
