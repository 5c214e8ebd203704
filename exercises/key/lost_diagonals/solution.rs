//! The calls for rising diagonals copied their starts from the falling ones: the left
//! column and the top row. But a walk north-east from the top row leaves the board at
//! once, so it saw one square and never two queens.
//!
//! The other half of the rising diagonals start in the bottom row. Walking south-west
//! from the top row would fix nothing: those are the diagonals of the left column again.

use queens_board::{Board, SIZE};

/// The index of the bottom row, and of the rightmost column.
const LAST: isize = SIZE as isize - 1;

pub fn is_safe(board: &Board) -> bool {
    for start in 0..=LAST {
        let straight =
            has_two_queens(board, start, 0, 0, 1) || has_two_queens(board, 0, start, 1, 0);
        let falling =
            has_two_queens(board, start, 0, 1, 1) || has_two_queens(board, 0, start, 1, 1);
        let rising =
            has_two_queens(board, start, 0, -1, 1) || has_two_queens(board, LAST, start, -1, 1);
        if straight || falling || rising {
            return false;
        }
    }
    true
}

fn has_two_queens(
    board: &Board,
    mut row: isize,
    mut col: isize,
    row_step: isize,
    col_step: isize,
) -> bool {
    let mut queens = 0;
    while queens < 2 && (0..=LAST).contains(&row) && (0..=LAST).contains(&col) {
        if board[row as usize][col as usize] {
            queens += 1;
        }
        row += row_step;
        col += col_step;
    }
    queens == 2
}
