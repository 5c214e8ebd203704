//! Step 3: the same looks in the same order, with the lines listed elsewhere.

// From the module above, so that chapter 6's race can run this file on a bare array.
use super::Board;
use crate::{Line, lines};

// ANCHOR: all
/// Does every line hold one queen at most?
pub fn is_safe(board: &Board) -> bool {
    !lines().any(|line| has_two_queens(board, line))
}

fn has_two_queens(board: &Board, line: Line) -> bool {
    let mut queens = line.squares().filter(|&square| board[square]);
    queens.nth(1).is_some()
}
// ANCHOR_END: all
