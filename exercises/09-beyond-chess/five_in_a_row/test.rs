//! Checks `exercise.rs`. You do not need to change this file.

mod cases;
#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod position;

use exercise_kit::common::referee::Referee;
use exercise_kit::{Cases, Round};

use position::Position;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![winning()]);
}

fn winning() -> Round {
    let meaning =
        "for each run of marks: its first point, a direction, and the marks, with . for a gap";
    Cases::new("boards", cases::all(), Position::draw)
        .check("winner", |it| exercise::winner(&it.grid), |it| it.winner)
        .typed_like("3,2 east XXXXX", meaning)
        .refusing("the two players never both have five", |it| {
            Referee::Right.winners(&it.grid).len() > 1
        })
        .with(mistakes::of_winner)
        .done()
}
