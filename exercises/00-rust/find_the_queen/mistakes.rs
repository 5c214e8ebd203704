//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::OneRow;
use exercise_kit::{Check, mistakes};
use queens_board::SIZE;

use crate::{first, in_words};

type Search = fn(&OneRow) -> Option<usize>;
type Describe = fn(&Option<usize>) -> String;

pub fn of_first_queen(check: Check<OneRow, Option<usize>>) -> Check<OneRow, Option<usize>> {
    let check = check.mistakes(mistakes![
        /// finds the last queen. Return as soon as you meet one.
        const LAST_QUEEN: Search = |row| row.queens().pop();
        /// stops after the first square. You can say `None` only after the loop.
        const FIRST_SQUARE_ONLY: Search = |row| row.0[0].then_some(0);
        /// counts from 1. This function gives an index.
        const COUNTS_FROM_ONE: Search = |row| first(row).map(|col| col + 1);
        /// stops before index 7. The range `0..8` ends at 7.
        const STOPS_SHORT: Search = |row| first(row).filter(|&col| col < SIZE - 1);
        /// gives `Some(0)` for an empty row. That means a queen on the first square.
        const ZERO_FOR_NONE: Search = |row| first(row).or(Some(0));
    ]);
    check
        .feature("the row is empty", |row| first(row).is_none())
        .feature("the first square has a queen", |row| row.0[0])
        .feature("the row has several queens", |row| row.queens().len() > 1)
}

pub fn of_describe(check: Check<Option<usize>, String>) -> Check<Option<usize>, String> {
    let check = check.mistakes(mistakes![
        /// shows the index. People count from 1, so index 2 is column 3.
        const SHOWS_THE_INDEX: Describe = |index| in_words(*index);
    ]);
    check
        .feature("no queen was found", Option::is_none)
        .feature("a queen was found", Option::is_some)
}
