//! Walk south-west.
//!
//! A queen stands on `board[row][col]`. Walk away from her, down and to the left,
//! as far as the edge. Return `true` if you meet another queen.
//!
//!       0 1 2 3 4
//!     0 . . . Q .      sees_south_west(&board, 0, 3) is true: it looks at
//!     1 . . * . .      board[1][2], and then finds a queen on board[2][1].
//!     2 . Q . . .      sees_south_west(&board, 2, 1) is false.
//!     3 . . . . .
//!
//! Write the walk yourself: no `ray`, `line`, `reach` or `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test walk_south_west

use queens_board::{Board, SIZE};

pub fn sees_south_west(board: &Board, mut row: usize, mut col: usize) -> bool {
    todo!("walk down and to the left")
}
