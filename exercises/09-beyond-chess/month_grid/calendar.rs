//! The right grid for a month, and its text.

use exercise_kit::{Between, show};

/// The first weekday, and the number of days.
pub type Shape = (Between<0, 6>, Between<28, 31>);
pub type Week = [Option<usize>; 7];
pub type Month = [Week; 6];

pub fn month((first, days): &Shape) -> Month {
    filled(first.0, days.0)
}

pub fn filled(first: usize, days: usize) -> Month {
    let mut month = Month::default();
    for (cell, day) in month.as_flattened_mut()[first..].iter_mut().zip(1..=days) {
        *cell = Some(day);
    }
    month
}

pub fn text(weeks: &[Week], day: fn(usize) -> String, empty: &str, gap: &str) -> String {
    let line = |week: &Week| week.map(|it| it.map_or(empty.to_owned(), day)).join(gap);
    tidy(&Vec::from_iter(weeks.iter().map(line)).join("\n"))
}

pub fn padded(day: usize) -> String {
    format!("{day:2}")
}

pub fn draw(month: &Month) -> String {
    show::text(&text(month, padded, " .", " "))
}

/// Spaces at the end of a line, and blank lines at the end, do not matter.
pub fn tidy(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}
