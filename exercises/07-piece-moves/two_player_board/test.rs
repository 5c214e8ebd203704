//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod script;

use exercise_kit::common::Piece;
use exercise_kit::{Cases, Round, boards};
use queens_board::Square;

use script::Call::{Clear, Put};
use script::{Script, play, remove, replace};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![playing()]);
}

fn playing() -> Round {
    let meaning = "the calls: `Pd4` puts a white pawn on d4, `rd4` a black rook, and `clear d4` \
                   empties it";
    Cases::new("scripts", scripts(), |it| script::draw(it))
        .check(
            "Position",
            |it| script::answer(it),
            |it| play(it, replace, remove),
        )
        .typed_like("Pd4 rd4", meaning)
        .drawn(|pieces| Piece::draw(pieces))
        .with(mistakes::of_position)
        .done()
}

/// One piece; captures and clearings on one square; calls on two squares; and fuller boards.
fn scripts() -> Vec<Script> {
    let put = |square, index: usize| {
        let letter = Piece::LETTERS[index % 12];
        Put(Piece { square, letter })
    };
    let mut scripts = vec![Vec::new()];
    let few = boards::squares("7,3 7,6 2,3 3,7 6,2");
    let here = few[0];
    for (index, square) in Square::all().enumerate() {
        scripts.extend([index, index + 6].map(|it| vec![put(square, it)]));
        scripts.push(vec![put(square, index), Clear(square)]);
        scripts.push(vec![put(here, 0), put(square, 0)]);
    }
    scripts.push(vec![Clear(here)]);
    for first in 0..12 {
        let capture = |second| vec![put(here, first), put(here, second)];
        scripts.extend((0..12).map(capture));
        scripts.extend([0, 1, 6].map(|it| [capture(first + it), vec![Clear(here)]].concat()));
        scripts.push(vec![put(here, first), Clear(here), put(here, first + 7)]);
        scripts.push(vec![put(here, first), Clear(here), Clear(here)]);
    }
    for &there in &few[1..] {
        scripts.push(vec![put(here, 0), Clear(there)]);
        let lasts = [Clear(here), Clear(there), put(here, 2), put(there, 2)];
        scripts.extend(lasts.map(|last| vec![put(here, 0), put(there, 7), last]));
    }
    let full = Vec::from_iter(Square::all().zip(0..).map(|(at, index)| put(at, index)));
    scripts.extend([3, 9, 17, 33, 64].map(|count| full[..count].to_vec()));
    let emptied = |&square| [&full[..], &[Clear(square), put(here, 1)]].concat();
    scripts.extend(few.iter().map(emptied));
    scripts.sort_by_key(Vec::len);
    scripts
}
