//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise::Piece::{self, Bishop, Knight, Pawn, Queen, Rook};
use exercise_kit::{Cases, Choice, Round};

const PIECES: [Piece; 5] = [Pawn, Knight, Bishop, Rook, Queen];
const VALUES: [usize; 5] = [1, 3, 3, 5, 9];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![values(), totals()]);
}

fn values() -> Round {
    Cases::new("pieces", PIECES, |it| format!("  value(Piece::{it:?})"))
        .check("value", |&piece| exercise::value(piece), worth)
        .typed_like("rook", "a piece")
        .done()
}

fn totals() -> Round {
    let pairs = PIECES.map(|first| PIECES.map(|second| vec![first, second]));
    let mut lists = vec![Vec::new()];
    lists.extend(PIECES.map(|piece| vec![piece]));
    lists.extend(pairs.concat());
    lists.extend([PIECES.to_vec(), PIECES.repeat(3)]);
    let right = |pieces: &Vec<Piece>| pieces.iter().map(worth).sum();
    Cases::new("lists", lists, |it| format!("  The pieces: {it:?}"))
        .check("total", |pieces| exercise::total(pieces), right)
        .typed_like("pawn pawn rook", "some pieces, or `none`")
        .with(mistakes::of_total)
        .done()
}

fn worth(piece: &Piece) -> usize {
    let index = PIECES.iter().position(|it| it == piece);
    VALUES[index.expect("it is one of the five pieces")]
}

impl Choice for Piece {
    const NAMED: &[(&str, Self)] = &[
        ("pawn", Pawn),
        ("knight", Knight),
        ("bishop", Bishop),
        ("rook", Rook),
        ("queen", Queen),
    ];
}
