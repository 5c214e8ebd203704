//! The eight symmetries of a square, by number: four rotations, and then the reflection of each.

use std::collections::BTreeSet;

use exercise_kit::columns::Columns;

pub const ALL: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
pub const ROTATION: usize = 1;
pub const REFLECTION: usize = 4;

/// The board that a symmetry makes of this one.
pub fn image(board: &Columns, symmetry: usize) -> Vec<usize> {
    let mut image = vec![0; 8];
    for (row, &col) in board.0.iter().enumerate() {
        let (row, col) = (0..symmetry % 4).fold((row, col), |(row, col), _| (col, 7 - row));
        image[row] = if symmetry < REFLECTION { col } else { 7 - col };
    }
    image
}

/// How many different boards these symmetries make.
pub fn different(board: &Columns, symmetries: &[usize]) -> usize {
    BTreeSet::from_iter(symmetries.iter().map(|&it| image(board, it))).len()
}
