//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, common, show};
use queens_board::{Board, Direction, Square, Watch};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![counts()]);
}

fn counts() -> Round {
    let right = |board: &Board| (step_four(board), looks(board).len());
    Cases::new("boards", boards::sample(), show::board)
        .check("count_looks", exercise::count_looks, right)
        .typed_like("1,1 1,2", common::QUEENS)
        .method(|board, _, taken| common::same_squares(&looks(board), taken))
        .model_looks(step_four)
        .with(mistakes::of_count_looks)
        .done()
}

/// Looks where the starter does, and says whether the board is safe.
fn step_four(board: &Board) -> bool {
    let sees_queen = |queen: Square, way: Direction| queen.ray(way).any(|it| board[it]);
    let attacks = |queen| Direction::ALL.iter().any(|&way| sees_queen(queen, way));
    !board.queens().any(attacks)
}

fn looks(board: &Board) -> Vec<Square> {
    board.watch(step_four).looks
}
