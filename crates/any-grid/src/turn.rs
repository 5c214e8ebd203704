//! Making a grid of another shape.

use crate::Grid;

// ANCHOR: clockwise
/// The map after a quarter turn clockwise. Its top row becomes the right column.
pub fn clockwise(map: &Grid<char>) -> Grid<char> {
    let mut turned = Grid::new(map.cols(), map.rows(), '.');
    for (row, col) in map.positions() {
        turned[(col, map.rows() - 1 - row)] = map[(row, col)];
    }
    turned
}
// ANCHOR_END: clockwise
