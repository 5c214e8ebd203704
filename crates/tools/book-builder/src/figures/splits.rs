//! One split of the 6 x 6 board, from its lines to its solution.

use anyhow::{Context, Result};
use itertools::Itertools;
use queens_board::{Attack, Board, Mark, Picture, Square};

use super::Figure;
use crate::facts::counting::quarter;
use crate::facts::splits::{SMALL, Split};

pub const FIGURES: &[(&str, Figure)] = &[
    ("split-light", |caption| lines(&worked()?, "AB", caption)),
    ("split-dark", |caption| lines(&worked()?, "CD", caption)),
    ("split-a1", |caption| queens(&[("A", 1)], caption)),
    ("split-a2", |caption| queens(&[("A", 2)], caption)),
    ("split-b1", |caption| queens(&[("B", 1)], caption)),
    ("split-b2", |caption| queens(&[("B", 2)], caption)),
    ("split-a1-b1", |caption| {
        queens(&[("A", 1), ("B", 1)], caption)
    }),
    ("split-a1-b2", |caption| {
        queens(&[("A", 1), ("B", 2)], caption)
    }),
    ("split-a2-b1", |caption| {
        queens(&[("A", 2), ("B", 1)], caption)
    }),
    ("split-a2-b2", |caption| {
        queens(&[("A", 2), ("B", 2)], caption)
    }),
    ("split-c1-d1", |caption| {
        queens(&[("C", 1), ("D", 1)], caption)
    }),
    ("split-solution", |caption| queens(&[("ABCD", 1)], caption)),
    ("another-split", |caption| {
        lines(&Split::new("1245", "2356")?, "AB", caption)
    }),
];

fn worked() -> Result<Split> {
    Split::new("1346", "1256")
}

/// The squares that a split leaves to some quarters, each with its letter.
fn lines(split: &Split, letters: &str, caption: &str) -> Result<String> {
    Ok(lettered(split.squares(letters)).to_svg(caption))
}

fn lettered(squares: Vec<Square>) -> Picture {
    Picture::new()
        .size(SMALL, SMALL)
        .labels(squares.into_iter().map(|square| (square, quarter(square))))
}

/// Placements of the worked split, each given by its quarter and its number, and any attacks.
fn queens(placements: &[(&str, usize)], caption: &str) -> Result<String> {
    let split = worked()?;
    let mut queens = Vec::new();
    for &(letters, number) in placements {
        let placement = split.placements(letters).into_iter().nth(number - 1);
        queens.extend(placement.with_context(|| format!("{letters} has no placement {number}"))?);
    }
    let mut picture = lettered(queens.clone()).queens(queens.clone());
    if let [(letters @ ("A" | "B"), _)] = placements {
        let unused = split.squares(letters).into_iter();
        picture = picture.mark(
            unused.filter(|square| !queens.contains(square)),
            Mark::Reach,
        );
    }
    let places = queens.iter().join(" ");
    for (from, to) in Attack::all(&Board::from_iter(queens)).map(Attack::queens) {
        picture = picture.attack_line(from, to);
    }
    Ok(picture.to_svg(&format!("{caption} Queens on {places}.")))
}
