//! The column counter is the row counter with the two indexes swapped. So one loop can
//! do both, if it chooses which index stays still. Once that works, `two_in_column` needs
//! no loop of its own.
//!
//! This does not extend to diagonals, where neither index stays still.

use queens_board::{Board, SIZE};

#[derive(Clone, Copy)]
pub enum Line {
    Row,
    Column,
}

pub fn two_in_column(board: &Board, col: usize) -> bool {
    two_in_line(board, Line::Column, col)
}

pub fn two_in_line(board: &Board, line: Line, index: usize) -> bool {
    let mut queens = 0;
    let mut along = 0;
    while queens < 2 && along < SIZE {
        let has_queen = match line {
            Line::Row => board[index][along],
            Line::Column => board[along][index],
        };
        if has_queen {
            queens += 1;
        }
        along += 1;
    }
    queens == 2
}
