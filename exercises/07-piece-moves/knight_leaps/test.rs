//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::boards::sorted;
use exercise_kit::{Cases, Check, common};
use queens_board::{Picture, Square};

type Moves = Vec<Square>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        let mirrored = leaping("knight_mirrored", exercise::knight_mirrored).cannot_see(
            "how many leaps you wrote down",
            "does `knight_mirrored` list only four, and work out the rest?",
        );
        vec![leaping("knight", exercise::knight).done(), mirrored.done()]
    });
}

fn leaping(name: &'static str, answer: fn(Square) -> Moves) -> Check<Square, Moves> {
    let draw = |&from: &Square| Picture::new().piece(from, 'N').to_text();
    Cases::new("squares", Square::all(), draw)
        .check(name, move |&from| sorted(answer(from)), reach)
        .typed_like("a8", "the knight's square")
        .drawn(|moves| common::draw_moves(moves))
        .complaint(move |&from, right, got| common::wrong_moves(name, from, right, got))
        .with(mistakes::of_knight)
}

/// The squares that are two away along one axis, and one along the other.
fn reach(from: &Square) -> Moves {
    let area = |to: &Square| to.row().abs_diff(from.row()) * to.col().abs_diff(from.col());
    Square::all().filter(|to| area(to) == 2).collect()
}
