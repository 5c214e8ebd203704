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
    ("Look at the boards that are safe.", SAFE_BOARDS),
    ("Look at which lines it walks along.", LINES),
    ("Look at where a walk starts and ends.", WALKS),
    ("Look at the search for queens.", SEARCH),
];

const SAFE_BOARDS: Mistakes<Judge> = mistakes![
    /// thinks that a queen attacks when she finds herself.
    const FINDS_HERSELF: Judge = |queens| queens.is_empty();
    /// calls a board safe only if it has eight queens.
    const WANTS_EIGHT: Judge = |queens| queens.len() == 8 && are_safe(queens);
];

const LINES: Mistakes<Judge> = mistakes![
    /// never walks along a row.
    const NO_ROWS: Judge = |it| blind_to(it, |a, b| a.row() == b.row());
    /// never walks along a column.
    const NO_COLUMNS: Judge = |it| blind_to(it, |a, b| a.col() == b.col());
    /// never walks along a falling diagonal.
    const NO_FALLING: Judge = |it| blind_to(it, |a, b| falling(a, b).is_some());
    /// never walks along a rising diagonal.
    const NO_RISING: Judge = |it| blind_to(it, |a, b| rising(a, b).is_some());
    /// checks the two longest diagonals, but none of the shorter ones.
    const LONG_ONLY: Judge = |it| blind_to(it, |a, b| diagonal(a, b).is_some_and(|it| it != 0));
];

const WALKS: Mistakes<Judge> = mistakes![
    /// starts each walk two squares from the queen.
    const STARTS_LATE: Judge = |it| blind_to(it, |a, b| distance(a, b) == 1);
    /// stops each walk after six steps.
    const STOPS_SHORT: Judge = |it| blind_to(it, |a, b| distance(a, b) == 7);
    /// steps off the end of one row onto the first square of the next.
    const WRAPS: Judge = |it| are_safe(it) && !any_pair(it, |a, b| a.offset(1, -7) == Some(b));
];

const SEARCH: Mistakes<Judge> = mistakes![
    /// leaves out the top row when it searches for queens.
    const NO_TOP: Judge = |it| blind_to(it, |a, b| a.row() == 0 && b.row() == 0);
    /// leaves out the bottom row when it searches for queens.
    const NO_BOTTOM: Judge = |it| blind_to(it, |a, b| a.row() == 7 && b.row() == 7);
    /// leaves out the left column when it searches for queens.
    const NO_LEFT: Judge = |it| blind_to(it, |a, b| a.col() == 0 && b.col() == 0);
    /// leaves out the right column when it searches for queens.
    const NO_RIGHT: Judge = |it| blind_to(it, |a, b| a.col() == 7 && b.col() == 7);
    /// asks only the first queen it finds.
    const FIRST_ONLY: Judge = |it| blind_to(it, |a, _| Some(&a) != it.iter().min());
];
