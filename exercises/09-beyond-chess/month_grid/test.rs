//! Checks `exercise.rs`. You do not need to change this file.

mod calendar;
#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Between, Cases, Round, show};

use calendar::{Shape, draw, month, padded, text, tidy};

const MEANING: &str = "the first weekday, from 0 to 6, and the number of days, from 28 to 31";

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![laying_out(), printing()]);
}

fn laying_out() -> Round {
    let call = |(first, days): &Shape| format!("  lay_out({}, {})", first.0, days.0);
    let answer = |(first, days): &Shape| exercise::lay_out(first.0, days.0);
    Cases::new("months", shapes(), call)
        .check("lay_out", answer, month)
        .typed_like("4 30", MEANING)
        .drawn(draw)
        .with(mistakes::of_lay_out)
        .done()
}

fn printing() -> Round {
    let answer = |it: &Shape| tidy(&exercise::print(&month(it)));
    Cases::new("months", shapes(), |it| draw(&month(it)))
        .check("print", answer, |it| text(&month(it), padded, "  ", " "))
        .typed_like("4 30", MEANING)
        .drawn(|text| show::text(text))
        .with(mistakes::of_print)
        .done()
}

fn shapes() -> impl Iterator<Item = Shape> {
    (0..7).flat_map(|first| (28..=31).map(move |days| (Between(first), Between(days))))
}
