//! Step 2: fill the rows from the top, and never put a queen where she is attacked.

use crate::{Progress, Size};

/// Counts the solutions by backtracking over a list of columns.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let size = size.get();
    progress.start(size);
    (0..size)
        .map(|first| completions(size, &mut vec![first]))
        .inspect(|_| progress.finish_job())
        .sum()
}

// ANCHOR: search
/// Counts the ways to finish a board whose top rows have queens in `cols`.
fn completions(size: usize, cols: &mut Vec<usize>) -> u64 {
    if cols.len() == size {
        return 1;
    }
    let mut solutions = 0;
    for col in 0..size {
        if is_free(cols, col) {
            cols.push(col);
            solutions += completions(size, cols);
            cols.pop();
        }
    }
    solutions
}

/// Is this column of the next row out of every queen's reach?
fn is_free(cols: &[usize], col: usize) -> bool {
    let row = cols.len();
    (0..row).all(|above| cols[above] != col && cols[above].abs_diff(col) != row - above)
}
// ANCHOR_END: search
