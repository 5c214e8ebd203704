//! A `Board` can draw itself. That takes no looks, however the call is written.

use exercise_kit::{Check, mistakes};
use queens_board::Board;

type Print = fn(&Board) -> String;

pub fn of_not_looking(check: Check<Board, String>) -> Check<Board, String> {
    let check = check.mistakes(mistakes![
        /// lets the `Board` draw itself. That works, and it is what you would do in a real program.
        /// But this exercise is for writing the loops yourself: read each `board[row][col]`, and
        /// push a character for it.
        const USES_DISPLAY: Print = |board| board.to_string();
    ]);
    check.method(|_, _, looks| match looks {
        [] => Err("Your text is right, but your code never looks at a square.".into()),
        _ => Ok(()),
    })
}
