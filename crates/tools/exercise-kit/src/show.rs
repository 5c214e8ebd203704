//! Drawing inputs and answers for a report. For anything else, use [`Picture::to_text`].

use std::fmt::Display;

use queens_board::{Board, Mark, Picture, SIZE, Square};
use thousands::Separable;

/// A labelled board.
pub fn board(board: &Board) -> String {
    Picture::new().queens(board.queens()).to_text()
}

/// A labelled board with a queen on each of these squares.
pub fn queens(squares: &[Square]) -> String {
    Picture::new().queens(squares.iter().copied()).to_text()
}

/// A labelled board with a mark on each of these squares.
pub fn marked(squares: &[Square]) -> String {
    Picture::new().mark(squares.to_vec(), Mark::Reach).to_text()
}

/// A labelled board with these queens, and under it the list itself.
pub fn queen_list(squares: &[Square]) -> String {
    captioned(&queens(squares), &format!("The list: {}", list(squares)))
}

/// Squares in their order, on one line.
pub fn list(squares: &[Square]) -> String {
    if squares.is_empty() {
        return "no squares".to_owned();
    }
    let names: Vec<String> = squares.iter().map(Square::to_string).collect();
    names.join(" ")
}

/// A labelled board with a value on each square.
pub fn grid<T: Display>(grid: &[[T; SIZE]; SIZE]) -> String {
    let cells = Square::all().map(|square| (square, &grid[square.row()][square.col()]));
    Picture::new().labels(cells).to_text()
}

/// Text of several lines, behind a margin that makes blank lines visible.
pub fn text(text: &str) -> String {
    if text.is_empty() {
        return "  (no text)".to_owned();
    }
    let lines = text.split_terminator('\n');
    lines.map(|line| format!("  |{line}\n")).collect()
}

/// A picture with a line under it, such as the call that was made.
pub fn captioned(picture: &str, caption: &str) -> String {
    format!("{picture}\n\n  {caption}")
}

/// A count with commas: 2,016.
pub fn number(count: usize) -> String {
    count.separate_with_commas()
}
