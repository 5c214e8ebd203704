//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, common, show};
use queens_board::{Board, SIZE, Square};

type Map = [[u8; SIZE]; SIZE];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![maps()]);
}

fn maps() -> Round {
    Cases::new("boards", boards::sample(), show::board)
        .check("threat_map", exercise::threat_map, |it| map(threats(it)))
        .typed_like("1,2", common::QUEENS)
        .drawn(show::grid)
        .model_looks(boards::queens)
        .with(mistakes::of_threat_map)
        .done()
}

/// Each attacked square, once for every queen in line with it.
fn threats(board: &Board) -> impl Iterator<Item = Square> {
    board.queens().flat_map(Square::reach)
}

fn map(squares: impl IntoIterator<Item = Square>) -> Map {
    let mut map = Map::default();
    for square in squares {
        map[square.row()][square.col()] = 1;
    }
    map
}
