//! Lists of squares, as pages, questions and scripts write them: `3,6 5,4`.

use anyhow::{Error, Result, bail};
use itertools::Itertools;
use queens_board::{Attack, Board, Picture, SIZE, Square};
use serde::Deserialize;

/// A list in a question or among a widget's settings.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Squares(pub Vec<Square>);

impl TryFrom<String> for Squares {
    type Error = Error;

    fn try_from(list: String) -> Result<Self> {
        let squares = read(&list.split_whitespace().collect_vec())?;
        if let Some(square) = squares.iter().duplicates().next() {
            bail!("{square} is listed twice");
        }
        Ok(Self(squares))
    }
}

/// Reads a square by its numbers, like `3,6`, or by its name, like `f6`.
pub fn one(word: &str) -> Result<Square> {
    Square::from_name(word).map_or_else(|| Ok(word.parse()?), Ok)
}

pub fn read(words: &[&str]) -> Result<Vec<Square>> {
    words.iter().copied().map(one).collect()
}

pub fn write(squares: impl IntoIterator<Item = Square>) -> String {
    let numbers = squares.into_iter().map(Square::numbers);
    numbers.map(|(row, col)| format!("{row},{col}")).join(" ")
}

/// A square as the scripts know it: its place in reading order.
pub fn place(square: Square) -> usize {
    square.row() * SIZE + square.col()
}

/// Adds these queens to a picture, with their lines of attack.
pub fn with_attacks(picture: Picture, queens: &[Square]) -> Picture {
    let board: Board = queens.iter().copied().collect();
    let attacks = Attack::all(&board).map(Attack::queens);
    let picture = attacks.fold(picture, |picture, (from, to)| picture.attack_line(from, to));
    picture.queens(board.queens())
}
