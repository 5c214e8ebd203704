//! The text decides how often these loops run, so it must not be trusted with an index.
//! Counting first settles that: once there are eight lines of eight, every `row` and
//! `col` is on the board.
//!
//! `lines()` handles Windows line endings, and with a missing last newline.

use queens_board::{Board, SIZE};

pub fn read_diagram(text: &str) -> Result<Board, String> {
    if text.lines().count() != SIZE {
        return Err(format!("a diagram needs {SIZE} lines"));
    }
    let mut board = Board::empty();
    for (row, line) in text.lines().enumerate() {
        let line = line.trim();
        if line.chars().count() != SIZE {
            return Err(format!("line {} needs {SIZE} squares", row + 1));
        }
        for (col, mark) in line.chars().enumerate() {
            match mark {
                'Q' => board[row][col] = true,
                '.' => {}
                _ => return Err(format!("line {} has {mark:?} in it", row + 1)),
            }
        }
    }
    Ok(board)
}
