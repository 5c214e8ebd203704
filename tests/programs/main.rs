//! What the chapters' programs have in common, run as their users run them.

mod converting;
mod dialogs;
mod every_program;
mod failures;
mod program;
mod reports;
mod squares;

const PROGRAMS: [&str; 11] = [
    "queens-board",
    "queens-io",
    "queen-by-queen",
    "line-by-line",
    "queen-position",
    "compare-designs",
    "piece-moves",
    "eight-queens",
    "beyond-chess",
    "n-queens",
    "any-grid",
];
const DESIGNS: [&str; 3] = ["queen-by-queen", "line-by-line", "queen-position"];

const ATTACK: &str = "3 6\n5 4\n";
const SAFE: &str = "3 3\n7 6\n";
