//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Check, Round, show};
use queens_board::Direction::{self, East, West};
use queens_board::Square;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![one_row(), every_ray()]);
}

fn one_row() -> Round {
    along("along_her_row", exercise::along_her_row, &[West, East])
        .mistakes(mistakes::OF_HER_ROW)
        .done()
}

fn every_ray() -> Round {
    let answer = exercise::along_every_ray;
    along("along_every_ray", answer, &Direction::ALL)
        .mistakes(mistakes::OF_EVERY_RAY)
        .done()
}

fn along(
    function: &'static str,
    answer: fn(Square) -> Vec<Square>,
    ways: &'static [Direction],
) -> Check<Square, Vec<Square>> {
    Cases::new("queens", Square::all(), |&queen| show::queens(&[queen]))
        .check(function, move |&it| answer(it), |it| rays(it, ways))
        .typed_like("1,3", "the queen's square")
        .drawn(|squares| show::list(squares))
        .complaint(move |_, right, got| mistakes::difference(function, right, got))
}

fn rays(queen: &Square, ways: &[Direction]) -> Vec<Square> {
    ways.iter().flat_map(|&way| queen.ray(way)).collect()
}
