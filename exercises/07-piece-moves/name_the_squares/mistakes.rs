//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::{Axes, Picture, Square};

use crate::{Names, grid, name};

type Name = fn(usize, usize) -> String;
type IsDark = fn(usize, usize) -> bool;

const NAMES: Mistakes<Name> = mistakes![
    /// stores nothing in the grid that it returns.
    const STORES_NOTHING: Name = |_, _| String::new();
    /// writes the digit first. The file's letter comes first.
    const DIGIT_FIRST: Name = |row, col| name(row, col).chars().rev().collect();
    /// has the board upside down. Row 0 is rank 8, and row 7 is rank 1.
    const UPSIDE_DOWN: Name = |row, col| name(7 - row, col);
    /// has the files backwards. Column 0 is file a.
    const FILES_BACKWARDS: Name = |row, col| name(row, 7 - col);
    /// has rows and columns swapped. The column chooses the letter.
    const TRANSPOSED: Name = |row, col| name(col, row);
    /// has rows and columns swapped, and counts the ranks upwards. The column chooses the letter,
    /// and row 0 is rank 8.
    const ROTATED: Name = |row, col| name(7 - col, row);
    /// uses the row's index as the rank. Rows 0 to 7 are the ranks 8 down to 1.
    const INDEX_AS_RANK: Name = |row, col| format!("{}{row}", &name(row, col)[..1]);
    /// counts the ranks from 7 down to 0. They run from 8 down to 1.
    const RANKS_FROM_ZERO: Name = |row, col| format!("{}{}", &name(row, col)[..1], 7 - row);
    /// writes capital letters. The files are a to h.
    const CAPITALS: Name = |row, col| name(row, col).to_uppercase();
    /// writes the letter's code. A `u8` prints as a number until you make it a `char`.
    const CHARACTER_CODE: Name = |row, col| format!("{}{}", b'a' + col as u8, 8 - row);
    /// stops before file h. A range such as 'a'..'h' leaves out its end, and 'a'..='h' keeps it.
    const NO_FILE_H: Name = |row, col| name(row, col).repeat(usize::from(col < 7));
    /// stops before rank 8. A range such as 1..8 leaves out its end, and 1..=8 keeps it.
    const NO_RANK_8: Name = |row, col| name(row, col).repeat(usize::from(row > 0));
];

const COLOURS: Mistakes<IsDark> = mistakes![
    /// has every colour inverted. a8 is light, and a1 is dark.
    const INVERTED: IsDark = |row, col| row % 2 == col % 2;
    /// draws stripes, by the column alone. A step down changes the colour too.
    const COLUMN_ONLY: IsDark = |_, col| col % 2 == 1;
    /// draws stripes, by the row alone. A step across changes the colour too.
    const ROW_ONLY: IsDark = |row, _| row % 2 == 1;
    /// wants the row and the column both to be odd. A square is dark when just one of them is.
    const BOTH_ODD: IsDark = |row, col| row % 2 == 1 && col % 2 == 1;
    /// wants the row or the column to be odd. When both are, the square is light.
    const EITHER_ODD: IsDark = |row, col| row % 2 == 1 || col % 2 == 1;
    /// works out `row + col % 2`. Without brackets, `%` comes before `+`.
    const NO_BRACKETS: IsDark = |row, col| row + col % 2 == 1;
    /// tests the sum's second bit, as `& 2` does. `% 2` matches `& 1`.
    const SECOND_BIT: IsDark = |row, col| (row + col) & 2 != 0;
];

pub fn of_names(check: Check<(), Names>) -> Check<(), Names> {
    let draw = |names: &Names| {
        let label = |it: Square| (it, names[it.row()][it.col()].escape_debug().to_string());
        let labels = Square::all().map(label).filter(|it| !it.1.is_empty());
        Picture::new().axes(Axes::Indexes).labels(labels).to_text()
    };
    let check = check.drawn(draw).complaint(|_, right, got| {
        let mut indexes = Square::all().map(|it| (it.row(), it.col()));
        let wrong = indexes.find(|&(row, col)| right[row][col] != got[row][col]);
        let (row, col) = wrong.unwrap_or_default();
        let (right, got) = (&right[row][col], &got[row][col]);
        format!("Your `names()[{row}][{col}]` is {got:?}, not {right:?}.")
    });
    check.mistakes_by(NAMES, |name, _| grid(name))
}

pub fn of_is_dark(check: Check<Square, bool>, function: &'static str) -> Check<Square, bool> {
    check
        .complaint(move |square, &is_dark, _| {
            let (name, colour) = (square.name(), if is_dark { "dark" } else { "light" });
            format!("Your `{function}` is wrong about {name}, which is {colour}.")
        })
        .mistakes_by(COLOURS, |is_dark, it| is_dark(it.row(), it.col()))
        .known("calls every square light.", |_| false)
        .known("calls every square dark.", |_| true)
        .feature("the square is dark", |it| it.is_dark())
        .feature("the square is light", |it| !it.is_dark())
        .feature("`row` is odd", |it| it.row() % 2 == 1)
        .feature("`row` is even", |it| it.row() % 2 == 0)
        .feature("`col` is odd", |it| it.col() % 2 == 1)
        .feature("`col` is even", |it| it.col() % 2 == 0)
        .feature("`col` is more than `row`", |it| it.col() > it.row())
        .feature("`row` is more than `col`", |it| it.row() > it.col())
}
