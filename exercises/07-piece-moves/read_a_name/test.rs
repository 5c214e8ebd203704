//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Check, Round, show};
use queens_board::{Axes, Mark, Picture, Square};

type Reading = Option<(usize, usize)>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        let by_table = reading("by_table", exercise::by_table);
        let by_code = reading("by_code", exercise::by_code).cannot_see(
            "how each function finds the indexes",
            "does `by_table` still search the tables, and `by_code` still subtract codes?",
        );
        vec![by_table.done(), by_code.done(), naming()]
    });
}

fn reading(function: &'static str, answer: fn(&str) -> Reading) -> Check<String, Reading> {
    let call = move |text: &String| draw(Square::from_name(text), format!("{function}({text:?})"));
    let right = |text: &String| Square::from_name(text).map(|it| (it.row(), it.col()));
    Cases::new("texts", texts(), call)
        .check(function, move |text| answer(text), right)
        .typed_like("a3", "some text")
        .refusing("the task does not say what a capital letter gives", |it| {
            Square::from_name(it).is_some() && it.starts_with(char::is_uppercase)
        })
        .with(|check| mistakes::of_reading(check, function))
}

fn naming() -> Round {
    let call = |&it: &Square| draw(Some(it), format!("name_of({}, {})", it.row(), it.col()));
    let answer = |it: &Square| exercise::name_of(it.row(), it.col());
    Cases::new("squares", Square::all(), call)
        .check("name_of", answer, |it| it.name())
        .typed_like("6,1", "a square, counted from 1")
        .with(mistakes::of_name_of)
        .done()
}

/// The 64 names, and then texts that are nearly names.
fn texts() -> Vec<String> {
    let odd = "i1,a9,a0,z9,a10,,a,1,h88,a1a,aa1,a01,a+1,a 1,a1b2,é,a1é".split(',');
    let mut texts = Vec::from_iter(Square::all().map(Square::name).chain(odd.map(String::from)));
    // As a `u8`, 'š' becomes 'a', and 'ı' becomes '1'.
    let characters = "adhijqz`014589/: éšı".chars();
    for file in characters.clone() {
        let pairs = characters.clone().map(|rank| format!("{file}{rank}"));
        texts.extend(Vec::from_iter(pairs.filter(|it| !texts.contains(it))));
    }
    texts
}

fn draw(square: Option<Square>, call: String) -> String {
    let board = Picture::new().axes(Axes::Indexes).mark(square, Mark::Focus);
    square.map_or(format!("  {call}"), |_| {
        show::captioned(&board.to_text(), &call)
    })
}
