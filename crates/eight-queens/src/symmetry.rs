//! Solutions that are rotations or reflections of one another.
//!
//! These functions take a permutation of the columns 0 to 7, and may panic on any other list.

use std::collections::BTreeSet;

use queens_board::SIZE;

use crate::solutions;

// ANCHOR: mirror
/// The board's reflection, with left and right swapped.
pub fn mirror(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|col| SIZE - 1 - col).collect()
}
// ANCHOR_END: mirror

// ANCHOR: turn
/// The board rotated by 90° clockwise, which makes the top row the rightmost column.
pub fn turn(columns: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; SIZE];
    for (row, &col) in columns.iter().enumerate() {
        turned[col] = SIZE - 1 - row;
    }
    turned
}
// ANCHOR_END: turn

// ANCHOR: family
/// The board's equivalence class: itself, and each different rotation or reflection of it.
pub fn family(columns: &[usize]) -> BTreeSet<Vec<usize>> {
    let mut members = BTreeSet::new();
    let mut board = columns.to_vec();
    for _ in 0..4 {
        board = turn(&board);
        members.insert(mirror(&board));
        members.insert(board.clone());
    }
    members
}

/// One solution from each class: the first in dictionary order.
pub fn unique_solutions() -> Vec<Vec<usize>> {
    solutions()
        .into_iter()
        .filter(|columns| family(columns).first() == Some(columns))
        .collect()
}
// ANCHOR_END: family
