//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::Diagonal;
use exercise_kit::{Round, common};
use queens_board::{Board, Direction};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![walks()]);
}

fn walks() -> Round {
    let call = |row, col, way| format!("sees_diagonally(&board, {row}, {col}, Diagonal::{way:?})");
    let answer = |it: &Board, row, col, way| exercise::sees_diagonally(it, row, col, diagonal(way));
    let question = "to change what happens on meeting a queen, would you edit just one place?";
    common::walks("sees_diagonally", &Direction::ALL[4..], call, answer)
        .cannot_see("whether you wrote one loop or four", question)
        .done()
}

fn diagonal(way: Direction) -> Diagonal {
    match way {
        Direction::NorthWest => Diagonal::NorthWest,
        Direction::NorthEast => Diagonal::NorthEast,
        Direction::SouthEast => Diagonal::SouthEast,
        _ => Diagonal::SouthWest,
    }
}
