//! Asking for a picture of the board, a row at a time.

use queens_board::{Board, SIZE};

use super::User;

// ANCHOR: parse_row
fn parse_row(line: &str) -> Result<Vec<bool>, String> {
    let mut squares = Vec::new();
    for mark in line.chars() {
        match mark {
            'Q' | 'q' => squares.push(true),
            '.' => squares.push(false),
            ' ' => {}
            _ => return Err(format!("Use Q for a queen and . for no queen, not {mark}")),
        }
    }
    if squares.len() != SIZE {
        return Err(format!("A row needs 8 squares, not {}.", squares.len()));
    }
    Ok(squares)
}
// ANCHOR_END: parse_row

// ANCHOR: read_diagram
/// Asks for eight rows, or until the input ends.
pub fn read_diagram(user: &mut User) -> Board {
    let mut board = Board::empty();
    for row in 0..SIZE {
        while let Some(line) = user.ask(&format!("Row {}: ", row + 1)) {
            match parse_row(&line) {
                Ok(squares) => {
                    for col in 0..SIZE {
                        board[row][col] = squares[col];
                    }
                    break;
                }
                Err(message) => user.tell(&message),
            }
        }
    }
    board
}
// ANCHOR_END: read_diagram
