//! Checks `exercise.rs`. You do not need to change this file.

mod cases;
#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod scene;

use exercise::{Kind, Side};
use exercise_kit::{Cases, Round};

use scene::{Scene, aims};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![attacking()]);
}

fn attacking() -> Round {
    let meaning = "a side, then the pieces, with capitals for White's and N for a knight";
    Cases::new("positions", cases::all(), Scene::draw)
        .check("attacks", answer, |it| it.capture_by(&aims).is_some())
        .typed_like("white Ra1 ba8", meaning)
        .refusing("two pieces are on one square", Scene::has_a_shared_square)
        .with(mistakes::of_attacks)
        .done()
}

fn answer(scene: &Scene) -> bool {
    let side = |is_white| if is_white { Side::White } else { Side::Black };
    let mut position = [[None; 8]; 8];
    for piece in &scene.pieces {
        let kind = match piece.kind() {
            'Q' => Kind::Queen,
            'R' => Kind::Rook,
            'B' => Kind::Bishop,
            'K' => Kind::King,
            'N' => Kind::Knight,
            _ => Kind::Pawn,
        };
        position[piece.square.row()][piece.square.col()] = Some((side(piece.is_white()), kind));
    }
    exercise::attacks(&position, side(scene.asks_white))
}
