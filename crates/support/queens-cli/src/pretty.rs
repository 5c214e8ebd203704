//! A board with labels and colour.

use anstyle::Ansi256Color;
use queens_board::{Attack, Board, Picture, Square};

// From the fixed part of the 256 colours, which a terminal's theme does not change.
const LIGHT_SQUARE: Ansi256Color = Ansi256Color(230);
const DARK_SQUARE: Ansi256Color = Ansi256Color(180);
const BLACK: Ansi256Color = Ansi256Color(16);
const RED: Ansi256Color = Ansi256Color(124);

/// Nine lines, with no newline after the last. Queens under attack are red.
pub(crate) fn draw(board: &Board) -> String {
    let attacked: Board = Attack::all(board)
        .flat_map(|attack| <[Square; 2]>::from(attack.queens()))
        .collect();
    let picture = Picture::new().queens(board.queens());
    picture.to_painted_text(|(row, col), text| {
        let ink = if attacked[row][col] { RED } else { BLACK };
        let style = ink.on([LIGHT_SQUARE, DARK_SQUARE][(row + col) % 2]);
        let style = if board[row][col] { style.bold() } else { style };
        format!("{style}{text}{style:#}")
    })
}
