//! Step 1: give each row its own column, in every order, and test each finished board.

use crate::{Progress, Size};

/// Counts the solutions by testing all N factorial permutations.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let mut cols: Vec<usize> = (0..size.get()).collect();
    progress.start(cols.len());
    let mut solutions = 0;
    for first in 0..cols.len() {
        cols.swap(0, first);
        solutions += safe_orders(&mut cols, 1);
        cols.swap(0, first);
        progress.finish_job();
    }
    solutions
}

// ANCHOR: search
/// Tries the columns from `row` onwards in every order, and counts the safe boards.
fn safe_orders(cols: &mut [usize], row: usize) -> u64 {
    if row == cols.len() {
        return u64::from(is_safe(cols));
    }
    let mut solutions = 0;
    for other in row..cols.len() {
        cols.swap(row, other);
        solutions += safe_orders(cols, row + 1);
        cols.swap(row, other);
    }
    solutions
}

/// No two queens share a row or a column, so only the diagonals need a look.
fn is_safe(cols: &[usize]) -> bool {
    (0..cols.len()).all(|row| (0..row).all(|above| cols[row].abs_diff(cols[above]) != row - above))
}
// ANCHOR_END: search
