//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::Line;
use exercise_kit::{Round, common};
use queens_board::LineKind::{Column, Row};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![columns(), lines()]);
}

fn columns() -> Round {
    let call = |_, col| format!("two_in_column(&board, {col})");
    let check = common::counter("two_in_column", &[Column], call, |board, _, col| {
        exercise::two_in_column(board, col)
    });
    check.done()
}

fn lines() -> Round {
    let call = |kind, index| format!("two_in_line(&board, Line::{kind:?}, {index})");
    let check = common::counter("two_in_line", &[Row, Column], call, |board, kind, index| {
        let line = if kind == Row { Line::Row } else { Line::Column };
        exercise::two_in_line(board, line, index)
    });
    let question = "do rows and columns share the code that counts?";
    check
        .cannot_see("whether `two_in_line` has one loop or two", question)
        .done()
}
