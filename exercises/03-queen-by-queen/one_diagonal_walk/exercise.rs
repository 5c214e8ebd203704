//! Four diagonals, one walk.
//!
//! A queen stands on `board[row][col]`. Walk away from her in the direction `way`,
//! as far as the edge, and return `true` if you meet another queen. Aim for one
//! loop, not four. North is up, towards row 1.
//!
//! With queens on `board[2][5]` and `board[4][3]`:
//!
//!     sees_diagonally(&board, 2, 5, Diagonal::SouthWest)  ->  true
//!     sees_diagonally(&board, 2, 5, Diagonal::SouthEast)  ->  false
//!
//! Use `match way` to tell the four apart. To compare a `Diagonal` with `==`, or to
//! print one with `{way:?}`, first add `PartialEq, Debug` to the `derive` line.
//!
//! Write the walk yourself: no `ray`, `line`, `reach` or `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test one_diagonal_walk

use queens_board::{Board, SIZE};

// This line lets a `Diagonal` be copied, as a number can.
#[derive(Clone, Copy)]
pub enum Diagonal {
    NorthWest,
    NorthEast,
    SouthEast,
    SouthWest,
}

pub fn sees_diagonally(board: &Board, row: usize, col: usize, way: Diagonal) -> bool {
    todo!("work out what one step does, and then walk")
}
