//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise::falling_index;
use exercise_kit::common::{self, pairs};
use exercise_kit::{Cases, Judgement, Round, boards, show};
use queens_board::Square;

type Pair = (Square, Square);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![indexes(), verdicts()]);
}

/// Any numbering will do, if it tells the falling diagonals apart. That takes two squares to see.
fn indexes() -> Round {
    let answer = |&(a, b): &Pair| (falling_index(a), falling_index(b));
    let right = |&(a, b): &Pair| (7 + a.row() - a.col(), 7 + b.row() - b.col());
    Cases::new("pairs", boards::pairs(), |&(a, b)| show::queens(&[a, b]))
        .check("falling_index", answer, right)
        .typed_like("3,6 4,7", "two squares, whose indexes are compared")
        .drawn(|(first, second)| format!("{first} and {second}"))
        .judged_by(judge)
        .with(mistakes::of_falling_index)
        .done()
}

fn verdicts() -> Round {
    common::is_safe_on_lists(exercise::is_safe)
        .typed_like("3,6 5,4 4,7", common::QUEENS)
        .with(mistakes::of_the_flags)
        .cannot_see(
            "whether you use flags or compare pairs",
            "does `is_safe` visit each queen just once, with no second loop over the list?",
        )
        .done()
}

fn judge(pair @ &(a, b): &Pair, &(first, second): &(usize, usize)) -> Judgement {
    let fault = match (is_one_diagonal(pair), first == second) {
        _ if first > 14 => format!("{a} an index above 14"),
        _ if second > 14 => format!("{b} an index above 14"),
        (true, false) => format!("{a} and {b} two indexes, but they are on one falling diagonal"),
        (false, true) => format!("{a} and {b} one index, but they are on two falling diagonals"),
        _ => return Ok(()),
    };
    Err(format!("Your `falling_index` gives {fault}.").into())
}

fn is_one_diagonal(&(a, b): &Pair) -> bool {
    a == b || pairs::falling(a, b).is_some()
}
