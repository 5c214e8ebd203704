//! Where does it look?
//!
//! Make `heat_map` run `is_safe`, and return how often each square was examined,
//! with the total. You may change any function, but not where they look.
//!
//! With queens on [1,1] and [1,2], those two squares get a 1, the others get 0,
//! and the total is 2.
//!
//! Count in your own code: no `watch` or `observe`.
//!
//! Check it with: cargo test -p exercises --test heat_map

use queens_board::{Board, SIZE};

/// The index of the bottom row, and of the rightmost column.
const LAST: isize = SIZE as isize - 1;

pub type Heat = [[usize; SIZE]; SIZE];

pub fn heat_map(board: &Board) -> (Heat, usize) {
    todo!("run is_safe, and count its looks at each square")
}

fn is_safe(board: &Board) -> bool {
    for row in 0..=LAST {
        if has_two_queens(board, row, 0, 0, 1)
            || has_two_queens(board, row, 0, 1, 1)
            || has_two_queens(board, row, 0, -1, 1)
        {
            return false;
        }
    }
    for col in 0..=LAST {
        if has_two_queens(board, 0, col, 1, 0)
            || has_two_queens(board, 0, col, 1, 1)
            || has_two_queens(board, LAST, col, -1, 1)
        {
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
