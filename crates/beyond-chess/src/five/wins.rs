//! What a win is, and the run of marks from which both steps find one.

use super::{Grid, Player, Point};

/// Five or more marks of one player, unbroken along a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// Whose marks they are.
    pub player: Player,
    /// Where they are, in row-major order.
    pub points: Vec<Point>,
}

// ANCHOR: run
pub const NEEDED: usize = 5;

/// One step along a row, a column, a falling diagonal and a rising diagonal.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The player's unbroken run of marks from `start` onwards.
pub fn run(
    grid: &Grid,
    player: Player,
    start: Point,
    row_step: isize,
    col_step: isize,
) -> Vec<Point> {
    start
        .line(row_step, col_step)
        .take_while(|point| grid[point.row()][point.col()] == Some(player))
        .collect()
}
// ANCHOR_END: run
