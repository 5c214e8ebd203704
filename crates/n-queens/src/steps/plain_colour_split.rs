//! The idea of step 6, with no tuning: for every split, the light ways times the dark ways.
//!
//! Lines count from 0 here, so the board's top row and its left column are even.
//!
//! |           | even columns | odd columns |
//! |-----------|--------------|-------------|
//! | even rows | A, light     | C, dark     |
//! | odd rows  | D, dark      | B, light    |

use crate::{Progress, Size};

// ANCHOR: types
/// Some of a quarter's rows, or some of its columns. Bit 0 is its first, bit 1 its second, and so on.
type Lines = usize;

/// `quarter[rows][cols]` lists the placements that take exactly those lines.
type Quarter = Vec<Vec<Vec<Placement>>>;

/// Some queens that do not attack each other, known only by their diagonals: a bit for each.
type Placement = u128;

/// The placement of one queen. The low 64 bits are the rising diagonals, and the rest the falling.
fn one_queen(row: usize, col: usize) -> Placement {
    1 << (row + col) | 1 << (64 + row + Size::MAX - col)
}
// ANCHOR_END: types

// ANCHOR: count
/// Counts the solutions a split at a time, on one thread.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let even: Vec<usize> = (0..size.get()).step_by(2).collect();
    let odd: Vec<usize> = (1..size.get()).step_by(2).collect();
    let (a, b) = (quarter(&even, &even), quarter(&odd, &odd));
    let (c, d) = (quarter(&even, &odd), quarter(&odd, &even));
    let (all_even, all_odd): (Lines, Lines) = ((1 << even.len()) - 1, (1 << odd.len()) - 1);

    let mut solutions = 0;
    progress.start(odd.len() + 1);
    for queens_in_b in 0..=odd.len() {
        let queens_in_a = queens_in_b + size.get() % 2;
        let choices_for_b = choices(all_odd, queens_in_b);
        for (a_rows, a_cols) in choices(all_even, queens_in_a) {
            for &(b_rows, b_cols) in &choices_for_b {
                // This is one split. The dark quarters take the lines that it leaves.
                let (c_rows, c_cols) = (all_even & !a_rows, all_odd & !b_cols);
                let (d_rows, d_cols) = (all_odd & !b_rows, all_even & !a_cols);
                let light = pairs(&a[a_rows][a_cols], &b[b_rows][b_cols]);
                let dark = pairs(&c[c_rows][c_cols], &d[d_rows][d_cols]);
                solutions += light * dark;
            }
        }
        progress.finish_job();
    }
    solutions
}
// ANCHOR_END: count

// ANCHOR: choices
/// Every way to choose rows and columns for so many queens, out of `all`.
fn choices(all: Lines, queens: usize) -> Vec<(Lines, Lines)> {
    let sets = || (0..=all).filter(|set| set.count_ones() as usize == queens);
    let with_any_cols = |rows| sets().map(move |cols| (rows, cols));
    sets().flat_map(with_any_cols).collect()
}
// ANCHOR_END: choices

// ANCHOR: pairs
/// The ways to place one colour: the pairs of placements, one from each, that share no diagonal.
fn pairs(first: &[Placement], second: &[Placement]) -> u64 {
    let mut pairs = 0;
    for &one in first {
        for &other in second {
            pairs += u64::from(one & other == 0);
        }
    }
    pairs
}
// ANCHOR_END: pairs

// ANCHOR: quarter
/// Lists every placement on the squares where these rows and columns of the board cross.
fn quarter(rows: &[usize], cols: &[usize]) -> Quarter {
    // Each entry is a placement, after the rows and the columns that it takes. The first is empty.
    let mut found: Vec<(Lines, Lines, Placement)> = vec![(0, 0, 0)];
    for (nth_row, &row) in rows.iter().enumerate() {
        for (taken_rows, taken_cols, placement) in found.clone() {
            for (nth_col, &col) in cols.iter().enumerate() {
                let (row_bit, col_bit) = (1 << nth_row, 1 << nth_col);
                let queen = one_queen(row, col);
                if taken_cols & col_bit == 0 && placement & queen == 0 {
                    let longer = placement | queen;
                    found.push((taken_rows | row_bit, taken_cols | col_bit, longer));
                }
            }
        }
    }
    let mut lists = vec![vec![Vec::new(); 1 << cols.len()]; 1 << rows.len()];
    for (taken_rows, taken_cols, placement) in found {
        lists[taken_rows][taken_cols].push(placement);
    }
    lists
}
// ANCHOR_END: quarter
