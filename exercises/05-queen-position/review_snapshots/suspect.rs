//! Calls your two functions for your tests, and sometimes plants a bug in their output.
//!
//! Reading this file gives the bugs away. Try to catch them without it.

use exercise_kit::planted::{self, Bugs, PICTURE};
use exercise_kit::{Mistakes, boards, mistakes, show};
use queens_board::Square;

use crate::exercise::{caption, picture};

/// The caption for queens on these squares. Write them like "3,6 5,4".
pub fn caption_of(queens: &str) -> String {
    run(queens, |printers| printers.caption)
}

/// The picture of queens on these squares. Write them like "3,6 5,4".
pub fn picture_of(queens: &str) -> String {
    run(queens, |printers| printers.picture)
}

fn run(queens: &str, pick: fn(Printers) -> Printer) -> String {
    let queens = planted::squares(queens, |it| format!("  The queens: {}", show::list(it)));
    let text = pick(planted::choose(YOURS, BUGS))(&queens);
    PICTURE.set(PICTURE.take() + "\n  The new output:\n" + &show::text(&text));
    text
}

type Printer = fn(&[Square]) -> String;

#[derive(Clone, Copy)]
pub struct Printers {
    caption: Printer,
    picture: Printer,
}

const YOURS: Printers = Printers { caption, picture };

pub const BUGS: Bugs<Printers> = &[
    ("Look at your snapshots of the picture.", OF_THE_PICTURE),
    ("Look at your snapshots of the caption.", OF_THE_CAPTION),
];

const OF_THE_PICTURE: Mistakes<Printers> = mistakes![
    /// swaps rows and columns in the picture.
    const SWAPPED: Printers = Printers {
        picture: |queens| picture(&boards::transposed(queens)),
        ..YOURS
    };
];

const OF_THE_CAPTION: Mistakes<Printers> = mistakes![
    /// goes back to writing "1 queens".
    const ALWAYS_PLURAL: Printers = Printers {
        caption: |queens| format!("{} queens", queens.len()),
        ..YOURS
    };
    /// never adds the s to "queen".
    const NEVER_PLURAL: Printers = Printers {
        caption: |queens| format!("{} queen", queens.len()),
        ..YOURS
    };
];
