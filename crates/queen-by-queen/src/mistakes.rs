//! Wrong on purpose, for the book to run. Do not copy.

use queens_board::{Board, SIZE};

use crate::steps::separate_walks::{
    sees_east, sees_north_east, sees_north_west, sees_south, sees_south_east, sees_south_west,
};

/// Never looks at column 1 when walking west, nor at row 1 when walking north.
///
/// Every verdict is still right. Only the count shows the bug.
pub fn shy_of_the_edge(board: &Board) -> bool {
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] && attacks(board, row, col) {
                return false;
            }
        }
    }
    true
}

fn attacks(board: &Board, row: usize, col: usize) -> bool {
    shy_west(board, row, col)
        || sees_east(board, row, col)
        || shy_north(board, row, col)
        || sees_south(board, row, col)
        || sees_north_west(board, row, col)
        || sees_north_east(board, row, col)
        || sees_south_east(board, row, col)
        || sees_south_west(board, row, col)
}

// ANCHOR: shy_west
fn shy_west(board: &Board, row: usize, mut col: usize) -> bool {
    while col > 1 {
        col -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
// ANCHOR_END: shy_west

fn shy_north(board: &Board, mut row: usize, col: usize) -> bool {
    while row > 1 {
        row -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
