//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::OneRow;
use exercise_kit::{Check, mistakes};
use queens_board::SIZE;

use crate::{first, in_words};

pub fn of_first_queen(check: Check<OneRow, Option<usize>>) -> Check<OneRow, Option<usize>> {
    let check = check.mistakes(mistakes![
        /// finds the last queen. Return as soon as you meet one.
        fn last_queen(row: &OneRow) -> Option<usize> {
            row.queens().pop()
        }
        /// stops after the first square. You can say `None` only after the loop.
        fn first_square_only(row: &OneRow) -> Option<usize> {
            row.0[0].then_some(0)
        }
        /// counts from 1. This function gives an index.
        fn counts_from_one(row: &OneRow) -> Option<usize> {
            first(row).map(|col| col + 1)
        }
        /// stops before index 7. The range `0..8` ends at 7.
        fn stops_short(row: &OneRow) -> Option<usize> {
            first(row).filter(|&col| col < SIZE - 1)
        }
        /// gives `Some(0)` for an empty row. That means a queen on the first square.
        fn zero_for_none(row: &OneRow) -> Option<usize> {
            first(row).or(Some(0))
        }
    ]);
    check
        .feature("the row is empty", |row| first(row).is_none())
        .feature("the first square has a queen", |row| row.0[0])
        .feature("the row has several queens", |row| row.queens().len() > 1)
}

pub fn of_describe(check: Check<Option<usize>, String>) -> Check<Option<usize>, String> {
    let check = check.mistakes(mistakes![
        /// shows the index. People count from 1, so index 2 is column 3.
        fn shows_the_index(index: &Option<usize>) -> String {
            in_words(*index)
        }
    ]);
    check
        .feature("no queen was found", Option::is_none)
        .feature("a queen was found", Option::is_some)
}
