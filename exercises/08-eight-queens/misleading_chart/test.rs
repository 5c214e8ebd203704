//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::boards::{shared_line, sorted};
use exercise_kit::columns;
use exercise_kit::{Cases, Round, show};
use queens_board::{SIZE, Square};

type Queens = Vec<Square>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![counting()]);
}

fn counting() -> Round {
    let mut boards = Vec::from_iter(columns::samples().iter().map(|it| columns::queens(it)));
    boards.sort_by_cached_key(|it| safe(it));
    let answer = |it: &Queens| exercise::queens_placed(it);
    let meaning = "eight queens from the top down, each in a different column";
    Cases::new("permutations", boards, |it| show::queens(it))
        .check("queens_placed", answer, |it| safe(it))
        .typed_like("1,1 2,3 3,2 4,4 5,5 6,6 7,7 8,8", meaning)
        .refusing("give one queen for each row, from the top down", |it| {
            !it.iter().map(|queen| queen.row()).eq(0..SIZE)
        })
        .refusing("each of the eight columns needs a queen", |it| {
            sorted(it.iter().map(|queen| queen.col())) != Vec::from_iter(0..SIZE)
        })
        .with(mistakes::of_queens_placed)
        .done()
}

fn safe(queens: &[Square]) -> usize {
    before(queens, |a, b| shared_line(a, b).is_some())
}

/// How many queens come before the first whom an earlier one `attacks`.
fn before(queens: &[Square], attacks: fn(Square, Square) -> bool) -> usize {
    let is_attacked = |&row: &usize| queens[..row].iter().any(|&it| attacks(it, queens[row]));
    (1..SIZE).find(is_attacked).unwrap_or(SIZE)
}
