//! The lost diagonals.
//!
//! This `is_safe` finds attacks along a row, a column and both kinds of diagonal.
//! It accepts all 92 safe boards of eight queens. It also accepts some that it
//! should not, such as [2,8] with [3,7]. Find the bug and fix it.
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test lost_diagonals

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
            has_two_queens(board, start, 0, -1, 1) || has_two_queens(board, 0, start, -1, 1);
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
