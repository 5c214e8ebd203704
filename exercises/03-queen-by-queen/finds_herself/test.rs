//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::common::View;
use exercise_kit::{Cases, Round, boards, show};
use queens_board::{SIZE, Square};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![rows()]);
}

/// Each queen of a few hundred boards, among them every pair of queens in one row.
fn rows() -> Round {
    let mut views = Vec::new();
    for board in boards::sample_with(|a, b| a.row() == b.row()) {
        let queens = boards::queens(&board);
        views.extend(queens.iter().map(|&queen| View::new(queen, &queens)));
    }
    let draw = |View { queen, board }: &View| {
        let (row, col) = (queen.row(), queen.col());
        let call = format!("For {queen}: attacks_along_row(&board, {row}, {col})");
        show::captioned(&show::board(board), &call)
    };
    let answer = |it: &View| exercise::attacks_along_row(&it.board, it.queen.row(), it.queen.col());
    let meaning = "the queen in question, then any other queens or a file that holds a board";
    Cases::new("queens", views, draw)
        .check("attacks_along_row", answer, |it| !rivals(it).is_empty())
        .typed_like("1,3 1,7", meaning)
        .model_looks(rivals)
        .with(mistakes::of_attacks_along_row)
        .done()
}

/// The other queens in her row.
fn rivals(View { queen, board }: &View) -> Vec<Square> {
    let row = (0..SIZE).filter_map(|col| Square::new(queen.row(), col));
    row.filter(|&it| it != *queen && board[it]).collect()
}
