//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, mistakes};
use queens_board::{SIZE, Square};

use crate::{Made, draw, holding};

type Make = fn(&Square) -> Made;
type Empty = fn(&()) -> Made;

pub fn of_empty_board(check: Check<(), Made>) -> Check<(), Made> {
    check.complaint(difference).mistakes(mistakes![
        /// fills the board with dots. Here an empty square holds a blank, ' '.
        const DOTS: Empty = |_| Ok([['.'; SIZE]; SIZE]);
        /// fills the board with queens. An empty square holds a blank, ' '.
        const QUEENS: Empty = |_| Ok([['Q'; SIZE]; SIZE]);
    ])
}

pub fn of_board_with_queen(check: Check<Square, Made>) -> Check<Square, Made> {
    let check = check.complaint(difference).mistakes(mistakes![
        /// returns a board with no queen. The board that you change must be the one that you
        /// return.
        const NO_QUEEN: Make = |_| Ok([[' '; SIZE]; SIZE]);
        /// is off by one, in both the row and the column. People count from 1, but indexes count
        /// from 0.
        const OFF_BY_ONE: Make = |it| holding('Q', it.row() + 1, it.col() + 1);
        /// puts the queen one row too low. People count rows from 1 too.
        const TOO_LOW: Make = |it| holding('Q', it.row() + 1, it.col());
        /// puts the queen one column too far right. People count columns from 1 too.
        const TOO_FAR_RIGHT: Make = |it| holding('Q', it.row(), it.col() + 1);
        /// swaps the row and the column. The first index chooses the row.
        const SWAPPED: Make = |it| holding('Q', it.col(), it.row());
        /// counts rows from the bottom. Here row 1 is at the top.
        const UPSIDE_DOWN: Make = |it| holding('Q', SIZE - 1 - it.row(), it.col());
        /// always puts the queen in the top right corner. `row` and `col` say where she goes.
        const THE_EXAMPLE: Make = |_| holding('Q', 0, SIZE - 1);
        /// uses a small 'q'. A queen is a capital 'Q'.
        const SMALL_Q: Make = |it| holding('q', it.row(), it.col());
    ]);
    let has_index = |index| move |it: &Square| it.row() == index || it.col() == index;
    check
        .feature("the row or the column is 1", has_index(0))
        .feature("the row or the column is 8", has_index(SIZE - 1))
        .feature("the row and the column differ", |it| it.row() != it.col())
}

fn difference<Input>(_: &Input, right: &Made, got: &Made) -> Mistake {
    let (Ok(right), Ok(got)) = (right, got) else {
        return Mistake::new("Your `CharBoard` is not a grid of characters.")
            .without_results()
            .detail("Expected", "an array of 8 rows, each an array of 8 `char`s")
            .detail("Got", draw(got));
    };
    let mut letters = Square::all().zip(right.concat()).zip(got.concat());
    let wrong = letters.find(|((_, right), got)| right != got);
    let ((square, right), got) = wrong.expect("the two grids differ");
    format!("Your board has {got:?} on {square}, where it should have {right:?}.").into()
}
