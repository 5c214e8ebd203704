//! Step 5: the same looks in the same order, with no index in sight.

use queens_board::{Direction, Square};

// From the module above, so that chapter 6's race can run this file on a bare array.
use super::Board;

// ANCHOR: all
/// Is every queen out of every other queen's reach?
pub fn is_safe(board: &Board) -> bool {
    !Square::all()
        .filter(|&square| board[square])
        .any(|queen| attacks(board, queen))
}

fn attacks(board: &Board, queen: Square) -> bool {
    Direction::ALL
        .into_iter()
        .any(|way| sees_queen(board, queen, way))
}

pub fn sees_queen(board: &Board, queen: Square, way: Direction) -> bool {
    queen.ray(way).any(|square| board[square])
}
// ANCHOR_END: all
