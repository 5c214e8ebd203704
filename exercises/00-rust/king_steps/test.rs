//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round};
use queens_board::SIZE;

/// The columns `from` and `to`.
type Walk = (usize, usize);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![walks()]);
}

fn walks() -> Round {
    let every_walk = (0..SIZE).flat_map(|from| (0..SIZE).map(move |to| (from, to)));
    let draw = |(from, to): &Walk| format!("  king_steps({from}, {to})");
    let answer = |&(from, to): &Walk| exercise::king_steps(from, to);
    let meaning = "the column that he leaves, and the one that he reaches";
    Cases::new("walks", every_walk, draw)
        .check("king_steps", answer, |&(from, to)| from.abs_diff(to))
        .typed_like("7 2", meaning)
        .refusing("a column is from 0 to 7", |it| it.0.max(it.1) >= SIZE)
        .with(mistakes::of_king_steps)
        .done()
}
