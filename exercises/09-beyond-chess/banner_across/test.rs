//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, show};

type Word = Option<String>;
/// A letter's five rows.
type Shape = [&'static str; 5];

const FONT: [(char, Shape); 7] = [
    ('E', ["###", "#..", "##.", "#..", "###"]),
    ('F', ["###", "#..", "##.", "#..", "#.."]),
    ('H', ["#.#", "#.#", "###", "#.#", "#.#"]),
    ('L', ["#..", "#..", "#..", "#..", "###"]),
    ('O', ["###", "#.#", "#.#", "#.#", "###"]),
    ('T', ["###", ".#.", ".#.", ".#.", ".#."]),
    ('_', ["...", "...", "...", "...", "..."]),
];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![banners()]);
}

fn banners() -> Round {
    let words = format!("LT F TL FF L_T _F_ HOTEL LEFT_FOOT {}", "HELLO_".repeat(12));
    let words = words.split(' ').map(|it| Some(it.to_owned())).chain([None]);
    let ink = |row: &str| [0, 1, 2].map(|col| row.as_bytes()[col] == b'#');
    let letters = move |it: &Word| Vec::from_iter(shapes(it).iter().map(|shape| shape.map(ink)));
    let answer = move |it: &Word| tidy(&exercise::banner(&letters(it)));
    let meaning = "a word made of E, F, H, L, O, T and _ for a blank, or `none`";
    Cases::new("banners", words, |it| {
        format!("  The letters of {:?}", text(it))
    })
    .check("banner", answer, |it| lines(it, &|row| row.join(" ")))
    .typed_like("LT", meaning)
    .refusing("the font has only E, F, H, L, O, T and _", |it| {
        shapes(it).len() != text(it).len()
    })
    .refusing("a banner has at most 100 letters", |it| {
        text(it).len() > 100
    })
    .drawn(|text| show::text(text))
    .with(mistakes::of_banner)
    .done()
}

/// A `line` for each row, made from that row of every letter.
fn lines(word: &Word, line: &dyn Fn(&[&str]) -> String) -> String {
    let slices = |row: usize| Vec::from_iter(shapes(word).iter().map(|shape| shape[row]));
    tidy(&[0, 1, 2, 3, 4].map(|row| line(&slices(row))).join("\n"))
}

fn text(word: &Word) -> String {
    word.as_deref().unwrap_or("").to_uppercase()
}

fn shapes(word: &Word) -> Vec<Shape> {
    let shape = |letter| FONT.iter().find(|it| it.0 == letter).map(|it| it.1);
    text(word).chars().filter_map(shape).collect()
}

/// Spaces at the end of a line do not matter.
fn tidy(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}
