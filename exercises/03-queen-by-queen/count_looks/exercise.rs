//! Count the looks.
//!
//! This is step 4. It returns whether the board is safe, and a count that is still
//! always 0. Count a look each time the board is asked whether a square holds a
//! queen, repeats included. Do not change where it looks.
//!
//!     no queens           ->  (true, 64)
//!     [1,1] and [1,2]     ->  (false, 2)
//!
//! Count in your own code: no `watch` or `observe`.
//!
//! Check it with: cargo test -p exercises --test count_looks

use queens_board::{Board, SIZE};

#[rustfmt::skip]
const WAYS: [(isize, isize); 8] = [
    (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, 1), (1, -1),
];

pub fn count_looks(board: &Board) -> (bool, usize) {
    let mut looks = 0;
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] {
                for way in WAYS {
                    if sees_queen(board, row, col, way) {
                        return (false, looks);
                    }
                }
            }
        }
    }
    (true, looks)
}

fn sees_queen(board: &Board, row: usize, col: usize, way: (isize, isize)) -> bool {
    let (row_step, col_step) = way;
    let mut row = row as isize + row_step;
    let mut col = col as isize + col_step;
    while is_on_board(row) && is_on_board(col) {
        if board[row as usize][col as usize] {
            return true;
        }
        row += row_step;
        col += col_step;
    }
    false
}

fn is_on_board(index: isize) -> bool {
    0 <= index && index < SIZE as isize
}
