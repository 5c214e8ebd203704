//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::pairs::{distance, falling, line, rising};
use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::{LineKind, Square};

use crate::{Pair, share_a_line};

type Test = fn(Square, Square) -> bool;

const RISING: Test = |a, b| rising(a, b).is_some();
const DIAGONAL: Test = |a, b| down(a, b) == across(a, b);
const STRAIGHT: Test = |a, b| a.row() == b.row() || a.col() == b.col();

/// Wrong tests for the diagonals, in code that has rows and columns right.
const OF_DIAGONALS: Mistakes<Test> = mistakes![
    /// finds rows and columns, but no diagonal.
    const ROOK: Test = |_, _| false;
    /// misses every rising diagonal. Along one of those, `row + col` stays the same.
    const FALLING_ONLY: Test = |a, b| falling(a, b).is_some();
    /// misses every falling diagonal. Along one of those, `row - col` stays the same.
    const RISING_ONLY: Test = RISING;
    /// finds the two longest diagonals, but none that runs parallel to them.
    const LONGEST_ONLY: Test = |a, b| rising(a, b).or(falling(a, b)) == Some(0);
    /// compares the absolute values of `row - col`. That merges two reflected diagonals, such as 1
    /// and -1. An `isize` keeps the sign.
    const ABSOLUTE: Test = |a, b| RISING(a, b) || difference(a).abs() == difference(b).abs();
    /// treats every difference below 0 as 0. An `isize` keeps the sign.
    const SATURATING: Test = |a, b| RISING(a, b) || difference(a).max(0) == difference(b).max(0);
    /// takes the column from the row as a `usize`, which cannot go below 0. An `isize` can.
    const UNSIGNED: Test = |a, b| RISING(a, b) || a.row() - a.col() == b.row() - b.col();
    /// takes the column from the row as a `usize`, before it tries the sums. A `usize` cannot go
    /// below 0, but an `isize` can.
    const UNSIGNED_FIRST: Test = |a, b| a.row() - a.col() == b.row() - b.col() || RISING(a, b);
    /// takes `b`'s row and column from `a`'s as `usize`s. Either may be the larger, and a `usize`
    /// cannot go below 0.
    const A_LESS_B: Test = |a, b| a.row() - b.row() == a.col() - b.col();
    /// takes `a`'s row and column from `b`'s as `usize`s. Either may be the larger, and a `usize`
    /// cannot go below 0.
    const B_LESS_A: Test = |a, b| A_LESS_B(b, a);
    /// compares a difference with a sum. Compare two differences, and two sums.
    const MIXED: Test = |a, b| RISING(a, b) || difference(a) == (b.row() + b.col()) as isize;
    /// treats flat indexes that differ by a multiple of 7 or 9 as a diagonal. Steps like that wrap
    /// around the edge of the board.
    const FLAT: Test = |a, b| {
        let apart = (8 * a.row() + a.col()).abs_diff(8 * b.row() + b.col());
        apart.is_multiple_of(7) || apart.is_multiple_of(9)
    };
    /// divides to get a slope. Integer division rounds down, so 3 / 2 is 1.
    const SLOPE: Test = |a, b| down(a, b) / across(a, b) == 1;
    /// stops after six steps along a diagonal. From corner to corner takes seven.
    const SIX_STEPS: Test = |a, b| DIAGONAL(a, b) && distance(a, b) < 7;
];

const OTHERS: Mistakes<Test> = mistakes![
    /// answers the opposite question. `true` means attack.
    const OPPOSITE: Test = |a, b| line(a, b).is_none();
    /// never finds an attack. Any one shared line is enough.
    const NEVER: Test = |_, _| false;
    /// says that any two queens attack.
    const ALWAYS: Test = |_, _| true;
    /// never checks the row.
    const NO_ROW: Test = |a, b| a.col() == b.col() || DIAGONAL(a, b);
    /// never checks the column.
    const NO_COLUMN: Test = |a, b| a.row() == b.row() || DIAGONAL(a, b);
    /// finds the diagonals, but no row or column.
    const BISHOP: Test = DIAGONAL;
    /// stops after six steps. From edge to edge takes seven.
    const SIX_STEPS: Test = |a, b| line(a, b).is_some() && distance(a, b) < 7;
    /// works only when `a` comes first. The queens can come in either order.
    const ONE_ORDER: Test = |a, b| line(a, b).is_some() && a < b;
    /// divides by the gap between the columns before it checks the column. That gap can be 0, and
    /// integer division also rounds down.
    const DIVIDES_FIRST: Test = |a, b| down(a, b) / across(a, b) == 1 || down(a, b) == 0;
];

pub fn of_attack(check: Check<Pair, bool>) -> Check<Pair, bool> {
    let right_of_the_diagonal = |&(a, b): &Pair| difference(a).min(difference(b)) < 0;
    let mut check = check
        .complaint(|&(a, b), _, _| match line(a, b) {
            Some(kind) => format!("Your `attack` misses two queens on one {kind}."),
            None => "Your `attack` says these queens attack, but they share no line.".to_owned(),
        })
        .mistakes_by(OF_DIAGONALS, |test, &(a, b)| STRAIGHT(a, b) || test(a, b))
        .mistakes_by(OTHERS, |test, &(a, b)| test(a, b))
        .feature("the queens share no line", |it| !share_a_line(it))
        .feature("the queens share a diagonal", |&(a, b)| DIAGONAL(a, b))
        .feature("the queens are neighbours", |&(a, b)| distance(a, b) == 1)
        .feature("`a` is above `b`", |(a, b)| a.row() < b.row())
        .feature("`a` is below `b`", |(a, b)| a.row() > b.row())
        .feature("`a` is left of `b`", |(a, b)| a.col() < b.col())
        .feature("`a` is right of `b`", |(a, b)| a.col() > b.col())
        .feature(
            "a queen's column is more than her row",
            right_of_the_diagonal,
        );
    for kind in LineKind::ALL {
        let clause = format!("the queens share a {kind}");
        check = check.feature(clause, move |&(a, b)| line(a, b) == Some(kind));
    }
    check
}

fn down(a: Square, b: Square) -> usize {
    a.row().abs_diff(b.row())
}

fn across(a: Square, b: Square) -> usize {
    a.col().abs_diff(b.col())
}

fn difference(square: Square) -> isize {
    square.row() as isize - square.col() as isize
}
