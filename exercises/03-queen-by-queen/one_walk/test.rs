//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise_kit::{Judgement, Round, boards, common};
use queens_board::{Board, Direction, Square};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![walks(), verdicts()]);
}

fn walks() -> Round {
    let call = |row, col, way: Direction| {
        let (row_step, col_step) = way.step();
        format!("sees_queen(&board, {row}, {col}, {row_step}, {col_step})")
    };
    let answer = |board: &Board, row, col, way: Direction| {
        exercise::sees_queen(board, row, col, way.step().0, way.step().1)
    };
    common::walks("sees_queen", &Direction::ALL, call, answer).done()
}

fn verdicts() -> Round {
    common::is_safe_on_boards(exercise::is_safe)
        .method(|board, _, looks| walks_every_way(board, looks))
        .model_looks(|board| board.queens().flat_map(Square::reach).any(|it| board[it]))
        .feature("there is just one queen", |it| it.queens().count() == 1)
        .done()
}

/// The other queen of a pair makes up for a missing direction, so only the looks show it.
fn walks_every_way(board: &Board, looks: &[Square]) -> Judgement {
    let [queen] = boards::queens(board)[..] else {
        return Ok(());
    };
    // The search for queens accounts for one look at each square.
    let is_walked = |square| looks.iter().filter(|&&look| look == square).count() > 1;
    let mut ways = Direction::ALL.into_iter();
    match ways.find(|&way| !queen.ray(way).all(is_walked)) {
        None => Ok(()),
        Some(way) => Err(format!(
            "Your `is_safe` never walks {way} from {queen} to the edge. The task asks for all \
             eight directions, although the verdict can be right with fewer."
        )
        .into()),
    }
}
