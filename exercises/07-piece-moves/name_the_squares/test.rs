//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, show};
use queens_board::{Axes, Mark, Picture, SIZE, Square};

type Names = [[String; SIZE]; SIZE];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        let by_remainder = colours("is_dark_by_remainder", exercise::is_dark_by_remainder);
        let by_bit = colours("is_dark_by_bit", exercise::is_dark_by_bit);
        vec![naming(), by_remainder, by_bit]
    });
}

fn naming() -> Round {
    Cases::new("calls", [()], |_| "  names()".to_owned())
        .check("names", |_| exercise::names(), |_| grid(name))
        .typed_like("", "no input")
        .with(mistakes::of_names)
        .done()
}

fn colours(function: &'static str, answer: fn(usize, usize) -> bool) -> Round {
    let draw = move |&square: &Square| {
        let picture = Picture::new().axes(Axes::Indexes);
        let call = format!("{function}({}, {})", square.row(), square.col());
        show::captioned(&picture.mark([square], Mark::Focus).to_text(), &call)
    };
    let answer = move |it: &Square| answer(it.row(), it.col());
    Cases::new("squares", Square::all(), draw)
        .check(function, answer, |it| it.is_dark())
        .typed_like("d4", "a square")
        .with(|check| mistakes::of_is_dark(check, function))
        .done()
}

fn grid(name: fn(usize, usize) -> String) -> Names {
    std::array::from_fn(|row| std::array::from_fn(|col| name(row, col)))
}

fn name(row: usize, col: usize) -> String {
    Square::new(row, col).map_or(String::new(), Square::name)
}
