//! A rotation sends (row, col) to (col, 7 - row). The old column is the new row, so it
//! says where in the new list to write.
//!
//! Four rotations, each with and without a reflection, make eight boards. A symmetrical
//! board appears more than once among them, so remove the repeats before you count.

use queens_board::SIZE;

pub fn mirror(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|col| SIZE - 1 - col).collect()
}

pub fn turn(columns: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; SIZE];
    for row in 0..SIZE {
        turned[columns[row]] = SIZE - 1 - row;
    }
    turned
}

pub fn family_size(columns: &[usize]) -> usize {
    let mut family = Vec::new();
    let mut board = columns.to_vec();
    for _ in 0..4 {
        board = turn(&board);
        family.push(mirror(&board));
        family.push(board.clone());
    }
    family.sort();
    family.dedup();
    family.len()
}
