//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};

use crate::calendar::{Month, Shape, filled, month, padded, text};

type LayOut = fn(usize, usize) -> Month;
type Print = fn(&Month) -> String;

const LAYOUTS: Mistakes<LayOut> = mistakes![
    /// leaves out the last day. `1..days` stops before `days`.
    const NO_LAST_DAY: LayOut = |first, days| filled(first, days - 1);
    /// adds a day at the end. The last one is `days`.
    const EXTRA_DAY: LayOut = |first, days| filled(first, days + 1);
    /// ignores `days`, and always lays out 31.
    const ALWAYS_31: LayOut = |first, _| filled(first, 31);
    /// ignores `days`, and always lays out 30.
    const ALWAYS_30: LayOut = |first, _| filled(first, 30);
    /// never stops counting, and fills the grid to its end. The last day is `days`.
    const NEVER_STOPS: LayOut = |first, _| filled(first, usize::MAX);
    /// ignores `first_weekday`, and always starts on a Monday.
    const ALWAYS_MONDAY: LayOut = |_, days| filled(0, days);
    /// puts every day one cell late. Day 1 belongs in column `first_weekday` itself, so day `d` is
    /// `d - 1` cells after it.
    const ONE_CELL_LATE: LayOut = |first, days| filled(first + 1, days);
    /// numbers the days from 0. The first is day 1.
    const FROM_ZERO: LayOut = |first, days| each(filled(first, days), |cell| Some(cell? - 1));
    /// puts `Some(0)` in the cells with no day. They hold `None`.
    const ZERO_FOR_NONE: LayOut = |first, days| each(filled(first, days), |cell| cell.or(Some(0)));
    /// starts a new row after every seven days. The empty cells before day 1 count too, so a new
    /// row starts after each Sunday.
    const SEVEN_DAYS_A_ROW: LayOut = |first, days| {
        let mut month = filled(0, days);
        month.iter_mut().for_each(|week| week.rotate_right(first));
        month
    };
];

const TEXTS: Mistakes<Print> = mistakes![
    /// prints only five rows. A month can touch six weeks.
    const FIVE_WEEKS: Print = |it| text(&it[..5], padded, "  ", " ");
    /// pads a number on the right. A cell is two characters wide, and its number is on the right,
    /// so the padding goes on the left.
    const PADS_THE_RIGHT: Print = |it| text(it, |day| format!("{day:<2}"), "  ", " ");
    /// writes a space after each number in place of padding it. A cell is two characters wide,
    /// whatever its number.
    const SPACE_AFTER: Print = |it| text(it, |day| format!("{day} "), "  ", " ");
    /// does not pad its numbers. A cell is two characters wide, whatever its number.
    const NO_PADDING: Print = |it| text(it, |day| day.to_string(), "  ", " ");
    /// makes an empty cell no characters wide. It takes two, as a day does.
    const EMPTY_BLANKS: Print = |it| text(it, padded, "", " ");
    /// makes an empty cell one character too narrow. It takes two, and then the space between cells.
    const NARROW_BLANKS: Print = |it| text(it, padded, " ", " ");
    /// skips the empty cells. Each must take as much room as a day does.
    const SKIPS_BLANKS: Print = |it| text(it, |day| format!("{day:2} "), "", "");
    /// leaves no space between cells.
    const NO_GAP: Print = |it| text(it, padded, "  ", "");
    /// puts a space before the first cell too. Spaces go only between cells.
    const SPACE_FIRST: Print = |it| text(it, |day| format!("{day:3}"), "   ", "");
    /// returns no text. Build a `String` and return it: `println!` only writes to the screen.
    const NO_TEXT: Print = |_| String::new();
];

pub fn of_lay_out(check: Check<Shape, Month>) -> Check<Shape, Month> {
    check
        .complaint(|_, _, _| "Your `lay_out` fills the wrong cells. A dot is `None`.")
        .mistakes_by(LAYOUTS, |lay_out, (first, days)| lay_out(first.0, days.0))
        .feature("the month starts on a Monday", |(first, _)| first.0 == 0)
        .feature("the month does not start on a Monday", |(first, _)| {
            first.0 > 0
        })
        .feature("the month starts on a Sunday", |(first, _)| first.0 == 6)
        .feature("the month touches six weeks", |it| end(it) > 35)
        .feature("the month ends on a Sunday", |it| end(it).is_multiple_of(7))
        .feature("the month has 31 days", |(_, days)| days.0 == 31)
        .feature("the month has fewer than 31 days", |(_, days)| days.0 < 31)
}

pub fn of_print(check: Check<Shape, String>) -> Check<Shape, String> {
    check
        .complaint(|_, _, _| "Your `print` returns the wrong text for this month. A dot is `None`.")
        .mistakes_by(TEXTS, |print, it| print(&month(it)))
        .feature("the top row starts with an empty cell", |(first, _)| {
            first.0 > 0
        })
        .feature("the top row is full", |(first, _)| first.0 == 0)
        .feature("the month touches six weeks", |it| end(it) > 35)
        .feature("the last week is not full", |it| !end(it).is_multiple_of(7))
}

/// The number of cells up to the last day.
fn end((first, days): &Shape) -> usize {
    first.0 + days.0
}

fn each(month: Month, change: fn(Option<usize>) -> Option<usize>) -> Month {
    month.map(|week| week.map(change))
}
