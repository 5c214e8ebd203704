//! Step 2: walk outwards from each queen, and stop at the first attack.
//!
//! The eight walks repeat one another on purpose. Steps 3 and 4 refactor them into one.

use queens_board::{Board, SIZE};

// ANCHOR: is_safe
pub fn is_safe(board: &Board) -> bool {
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
    sees_west(board, row, col)
        || sees_east(board, row, col)
        || sees_north(board, row, col)
        || sees_south(board, row, col)
        || sees_north_west(board, row, col)
        || sees_north_east(board, row, col)
        || sees_south_east(board, row, col)
        || sees_south_west(board, row, col)
}
// ANCHOR_END: is_safe

// ANCHOR: west
pub fn sees_west(board: &Board, row: usize, mut col: usize) -> bool {
    while col > 0 {
        col -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
// ANCHOR_END: west

pub fn sees_east(board: &Board, row: usize, mut col: usize) -> bool {
    while col + 1 < SIZE {
        col += 1;
        if board[row][col] {
            return true;
        }
    }
    false
}

pub fn sees_north(board: &Board, mut row: usize, col: usize) -> bool {
    while row > 0 {
        row -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}

pub fn sees_south(board: &Board, mut row: usize, col: usize) -> bool {
    while row + 1 < SIZE {
        row += 1;
        if board[row][col] {
            return true;
        }
    }
    false
}

pub fn sees_north_west(board: &Board, mut row: usize, mut col: usize) -> bool {
    while row > 0 && col > 0 {
        row -= 1;
        col -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}

pub fn sees_north_east(board: &Board, mut row: usize, mut col: usize) -> bool {
    while row > 0 && col + 1 < SIZE {
        row -= 1;
        col += 1;
        if board[row][col] {
            return true;
        }
    }
    false
}

// ANCHOR: south_east
pub fn sees_south_east(board: &Board, mut row: usize, mut col: usize) -> bool {
    while row + 1 < SIZE && col + 1 < SIZE {
        row += 1;
        col += 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
// ANCHOR_END: south_east

// ANCHOR: south_west
pub fn sees_south_west(board: &Board, mut row: usize, mut col: usize) -> bool {
    while row + 1 < SIZE && col > 0 {
        row += 1;
        col -= 1;
        if board[row][col] {
            return true;
        }
    }
    false
}
// ANCHOR_END: south_west
