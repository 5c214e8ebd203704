//! All three hold the same 64 booleans. What differs is who finds the square.

pub struct Row {
    pub squares: [bool; 8],
}

/// The compiler finds it, and each index is checked on its own.
pub fn place_in_grid(board: &mut [[bool; 8]; 8], row: usize, col: usize) {
    board[row][col] = true;
}

/// You find it: skip `row` whole rows of eight, and then `col` more squares.
/// Only the total is checked, so a column of 8 would end up in the next row.
pub fn place_in_flat(board: &mut [bool; 64], row: usize, col: usize) {
    board[row * 8 + col] = true;
}

/// As for the grid, with a field's name between the two indexes.
pub fn place_in_rows(board: &mut [Row; 8], row: usize, col: usize) {
    board[row].squares[col] = true;
}
