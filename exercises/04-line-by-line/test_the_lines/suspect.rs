//! The code that your tests call: a right version, and some with planted bugs.
//!
//! Reading this file gives the bugs away. Try to catch them without it.

use exercise_kit::common::pairs::*;
use exercise_kit::planted::{self, Bugs};
use exercise_kit::{Mistakes, mistakes, show};

/// Is a board with queens on these squares safe? Write them like "3,6 5,4".
pub fn is_safe(queens: &str) -> bool {
    planted::is_safe(queens, BUGS, show::queens)
}

pub const BUGS: Bugs<Judge> = &[
    ("Look at where the diagonals start.", STARTS),
    ("Look at how it counts the queens of a line.", COUNTING),
    ("Look at the loops over rows and columns.", STRAIGHT),
    ("Look at the ends of the loops over diagonals.", ENDS),
];

const STARTS: Mistakes<Judge> = mistakes![
    /// loses the rising diagonals that start in the bottom row.
    const LOW_RISING: Judge = |it| blind_to(it, |a, b| matches!(rising(a, b), Some(1..)));
    /// loses the rising diagonals that start in the left column.
    const HIGH_RISING: Judge = |it| blind_to(it, |a, b| matches!(rising(a, b), Some(..0)));
    /// loses the falling diagonals that start in the top row.
    const HIGH_FALLING: Judge = |it| blind_to(it, |a, b| matches!(falling(a, b), Some(..0)));
    /// loses the falling diagonals that start in the left column.
    const LOW_FALLING: Judge = |it| blind_to(it, |a, b| matches!(falling(a, b), Some(1..)));
];

const COUNTING: Mistakes<Judge> = mistakes![
    /// counts one queen twice.
    const TWICE: Judge = |queens| queens.is_empty();
    /// never sets its count back to 0 between lines.
    const NEVER_RESETS: Judge = |queens| queens.len() < 2;
    /// counts to the end of each line, and then asks for exactly two queens.
    const EXACTLY_TWO: Judge = |it| {
        blind_to(it, |a, b| {
            it.iter()
                .any(|&third| third != b && line(a, third) == line(a, b))
        })
    };
];

const STRAIGHT: Mistakes<Judge> = mistakes![
    /// leaves out the top row.
    const NO_TOP: Judge = |it| blind_to(it, |a, b| a.row() == 0 && b.row() == 0);
    /// leaves out the bottom row.
    const NO_BOTTOM: Judge = |it| blind_to(it, |a, b| a.row() == 7 && b.row() == 7);
    /// leaves out the left column.
    const NO_LEFT: Judge = |it| blind_to(it, |a, b| a.col() == 0 && b.col() == 0);
    /// leaves out the right column.
    const NO_RIGHT: Judge = |it| blind_to(it, |a, b| a.col() == 7 && b.col() == 7);
];

const ENDS: Mistakes<Judge> = mistakes![
    /// leaves out the longest falling diagonal.
    const LONG_FALLING: Judge = |it| blind_to(it, |a, b| falling(a, b) == Some(0));
    /// leaves out the longest rising diagonal.
    const LONG_RISING: Judge = |it| blind_to(it, |a, b| rising(a, b) == Some(0));
    /// leaves out the shortest diagonal near the top left.
    const TOP_LEFT: Judge = |it| blind_to(it, |a, b| rising(a, b) == Some(-6));
    /// leaves out the shortest diagonal near the top right.
    const TOP_RIGHT: Judge = |it| blind_to(it, |a, b| falling(a, b) == Some(-6));
    /// leaves out the shortest diagonal near the bottom left.
    const BOTTOM_LEFT: Judge = |it| blind_to(it, |a, b| falling(a, b) == Some(6));
    /// leaves out the shortest diagonal near the bottom right.
    const BOTTOM_RIGHT: Judge = |it| blind_to(it, |a, b| rising(a, b) == Some(6));
];
