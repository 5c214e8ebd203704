//! This function should list the squares that a pawn can walk to, in any order.
//! It has three bugs. Fix them.
//!
//! A pawn walks one square along its file, or two from its home rank, and never
//! onto or past a blocker. On the last rank it has nowhere to go.
//!
//!     pawn(6, 4, true, &[])          should be [(5, 4), (4, 4)]: e2 to e3 or e4
//!     pawn(3, 4, false, &[])         should be [(4, 4)]: e5 to e4
//!     pawn(3, 4, false, &[(4, 4)])   should be []
//!
//! Check it with: cargo test -p exercises --test sideways_pawn

use queens_board::SIZE;

/// Where a pawn can walk. Each square is a (row, column), counted from 0.
pub fn pawn(
    row: usize,
    col: usize,
    faces_up: bool,
    blockers: &[(usize, usize)],
) -> Vec<(usize, usize)> {
    let (ahead, home_row) = if faces_up { (-1, 6) } else { (1, 1) };
    let stride = if row == home_row { 2 } else { 1 };
    let mut squares = Vec::new();
    for distance in 1..=stride {
        let next = col as isize + ahead * distance;
        if next < 0 || next > SIZE as isize {
            break;
        }
        let square = (row, next as usize);
        if blockers.contains(&square) {
            continue;
        }
        squares.push(square);
    }
    squares
}
