//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::OneRow;
use exercise_kit::{Check, mistakes};
use queens_board::SIZE;

use crate::empty;

type Search = fn(&OneRow) -> Vec<usize>;

pub fn of_empty_columns(check: Check<OneRow, Vec<usize>>) -> Check<OneRow, Vec<usize>> {
    let check = check.mistakes(mistakes![
        /// lists the queens. An empty square is `false`, and `!` means "not".
        const OPPOSITE: Search = |row| row.queens();
        /// stops before index 7. The range `0..8` ends at 7.
        const STOPS_SHORT: Search = |row| empty(row, 0..SIZE - 1);
        /// starts at index 1. The first square has index 0.
        const STARTS_LATE: Search = |row| empty(row, 1..SIZE);
        /// goes on to index 8. The last square has index 7.
        const PAST_THE_END: Search = |row| empty(row, 0..=SIZE);
        /// goes from right to left.
        const BACKWARDS: Search = |row| empty(row, (0..SIZE).rev());
        /// counts the columns from 1. Indexes count from 0.
        const FROM_ONE: Search = |row| empty(row, 0..SIZE).iter().map(|col| col + 1).collect();
        /// stops at the first empty square. Return the list after the loop.
        const FIRST_ONLY: Search = |row| empty(row, 0..SIZE).into_iter().take(1).collect();
    ]);
    check
        .feature("the first square is empty", |row| !row.0[0])
        .feature("the last square is empty", |row| !row.0[SIZE - 1])
        .feature("the row has a queen", |row| row.0.contains(&true))
}
