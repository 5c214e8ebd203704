//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
// Chapter 0 comes before iterators.
#[allow(clippy::manual_find)]
mod exercise;
mod mistakes;

use exercise_kit::common::OneRow;
use exercise_kit::{Cases, Round};
use queens_board::SIZE;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![searches(), descriptions()]);
}

fn searches() -> Round {
    Cases::new("rows", OneRow::all(), OneRow::draw)
        .check("first_queen", |row| exercise::first_queen(&row.0), first)
        .typed_like("..Q...Q.", "a row")
        .with(mistakes::of_first_queen)
        .done()
}

fn descriptions() -> Round {
    let results = (0..SIZE).map(Some).chain([None]);
    let right = |index: &Option<usize>| in_words(index.map(|col| col + 1));
    Cases::new("results", results, |it| format!("  describe({it:?})"))
        .check("describe", |&index| exercise::describe(index), right)
        .typed_like("2", "an index, or `none`")
        .refusing("an index is from 0 to 7", |&index| index >= Some(SIZE))
        .with(mistakes::of_describe)
        .done()
}

fn first(row: &OneRow) -> Option<usize> {
    row.queens().first().copied()
}

fn in_words(number: Option<usize>) -> String {
    number.map_or("no queen".to_owned(), |number| format!("column {number}"))
}
