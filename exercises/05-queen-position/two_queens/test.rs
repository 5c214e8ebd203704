//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, show};
use queens_board::Square;

type Pair = (Square, Square);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![verdicts()]);
}

/// Every pair of different squares, in both orders.
fn verdicts() -> Round {
    let pairs = boards::pairs().into_iter();
    let draw =
        |&(a, b): &Pair| show::captioned(&show::queens(&[a, b]), &format!("a is {a} and b is {b}"));
    Cases::new("pairs", pairs.flat_map(|(a, b)| [(a, b), (b, a)]), draw)
        .check("attack", |&(a, b)| exercise::attack(a, b), share_a_line)
        .typed_like("3,6 5,4", "two different squares")
        .refusing("the two squares must be different", |(a, b)| a == b)
        .with(mistakes::of_attack)
        .cannot_see(
            "how you decide",
            "does `attack` compare the four numbers, with no walk from one square to the other?",
        )
        .done()
}

fn share_a_line(&(a, b): &Pair) -> bool {
    boards::shared_line(a, b).is_some()
}
