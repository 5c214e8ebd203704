//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::common::OneRow;
use exercise_kit::{Cases, Round};
use queens_board::SIZE;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![rows()]);
}

fn rows() -> Round {
    let answer = |row: &OneRow| exercise::empty_columns(row.0);
    Cases::new("rows", OneRow::all(), OneRow::draw)
        .check("empty_columns", answer, |row| empty(row, 0..SIZE))
        .typed_like("Q.QQ.QQ.", "a row")
        .with(mistakes::of_empty_columns)
        .done()
}

/// Those of the `columns` that have no queen.
fn empty(row: &OneRow, columns: impl Iterator<Item = usize>) -> Vec<usize> {
    columns.filter(|&col| !row.0[col]).collect()
}
