//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round};

const PLAIN: [&str; 5] = ["........", "..Q.....", "..q.....", "..x.....", "q......x"];
const PADDED: [&str; 4] = ["  ..q.....", "..x.....  ", "..Q.....\n", "  ..q...x.\r\n"];
const UNUSUAL: [&str; 6] = ["Q . k", ". q  . x", "X-K-n-7", "..♕..q", "", "  \n"];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![lines()]);
}

fn lines() -> Round {
    let lines = [&PLAIN[..], &["qqxxqqxx"], &PADDED, &UNUSUAL].concat();
    let lines = lines.into_iter().map(String::from);
    Cases::new("lines", lines, |line| format!("  tidy_row({line:?})"))
        .check("tidy_row", |it| answer(it), |it| with_queens(it.trim()))
        .typed_like("..q...x.", "a line, in quotation marks if it has spaces")
        .with(mistakes::of_tidy_row)
        .done()
}

/// Windows ends a line with "\r\n". The task does not mention the '\r', so it may stay or go.
fn answer(line: &str) -> String {
    let tidy = exercise::tidy_row(line);
    match tidy.strip_suffix('\r') {
        Some(rest) => rest.trim_end().to_owned(),
        None => tidy,
    }
}

fn with_queens(line: &str) -> String {
    line.replace(['q', 'x'], "Q")
}
