//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, common, show};
use queens_board::Direction::SouthEast;
use queens_board::{Board, SIZE, Square};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![counts(), diagonals()]);
}

fn counts() -> Round {
    Cases::new("boards", boards::sample(), show::board)
        .check("queens_per_row", exercise::queens_per_row, per_row)
        .typed_like("1,2 3,1 3,6", common::QUEENS)
        .model_looks(per_row)
        .with(mistakes::of_queens_per_row)
        .done()
}

fn diagonals() -> Round {
    let draw = |start: &Square| {
        let call = format!("falling_from({}, {})", start.row(), start.col());
        show::captioned(&show::marked(&[*start]), &call)
    };
    let answer = |start: &Square| exercise::falling_from(start.row(), start.col());
    Cases::new("starts", Square::all(), draw)
        .check("falling_from", answer, |it| it.line(SouthEast).collect())
        .typed_like("6,2", "the square to start from, whose indexes are passed")
        .drawn(|squares| show::list(squares))
        .with(mistakes::of_falling_from)
        .done()
}

fn per_row(board: &Board) -> Vec<usize> {
    let in_row = |row: usize| (0..SIZE).filter(|&col| board[row][col]).count();
    (0..SIZE).map(in_row).collect()
}
