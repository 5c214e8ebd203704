//! Calls your two functions for your tests, and sometimes plants a bug in their output.
//!
//! Reading this file gives the bugs away. Try to catch them without it.

use exercise_kit::planted::{self, Bug};
use exercise_kit::{boards, show};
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
    planted::suspect(|| {
        let queens = boards::squares(queens);
        let input = format!("  The queens: {}", show::list(&queens));
        let text = pick(planted::choose(YOURS, BUGS, input.clone()))(&queens);
        planted::show(format!("{input}\n  The new output:\n{}", show::text(&text)));
        text
    })
}

type Printer = fn(&[Square]) -> String;

#[derive(Clone, Copy)]
pub struct Printers {
    caption: Printer,
    picture: Printer,
}

const YOURS: Printers = Printers { caption, picture };

pub const BUGS: &[Bug<Printers>] = &[
    Bug {
        kind: "swaps rows and columns in the picture",
        nudge: "Look at your snapshots of the picture.",
        code: Printers {
            picture: |queens| picture(&boards::transposed(queens)),
            ..YOURS
        },
    },
    Bug {
        kind: "goes back to writing \"1 queens\"",
        nudge: "Look at your snapshots of the caption.",
        code: Printers {
            caption: |queens| format!("{} queens", queens.len()),
            ..YOURS
        },
    },
    Bug {
        kind: "never adds the s to \"queen\"",
        nudge: "Look at your snapshots of the caption.",
        code: Printers {
            caption: |queens| format!("{} queen", queens.len()),
            ..YOURS
        },
    },
];
