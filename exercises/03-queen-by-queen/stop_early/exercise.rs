//! Know when to stop.
//!
//! This finds attacks along rows and columns. (Diagonals are left out, to keep it
//! short.) Its answers are right, but it keeps looking when it knows the answer.
//! Make it stop: with queens on [1,1] and [1,2], two looks are enough.
//!
//! You could test a `done` flag, or write `while col < SIZE && !attacking`, or
//! `return` at once. Any of them passes. Try two: which would you rather read?
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test stop_early

use queens_board::{Board, SIZE};

pub fn any_straight_attack(board: &Board) -> bool {
    let mut attacking = false;
    for row in 0..SIZE {
        for col in 0..SIZE {
            if board[row][col] && attacks_straight(board, row, col) {
                attacking = true;
            }
        }
    }
    attacking
}

fn attacks_straight(board: &Board, queen_row: usize, queen_col: usize) -> bool {
    let mut attacking = false;
    for col in 0..SIZE {
        if col != queen_col && board[queen_row][col] {
            attacking = true;
        }
    }
    for row in 0..SIZE {
        if row != queen_row && board[row][queen_col] {
            attacking = true;
        }
    }
    attacking
}
