//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
#[allow(dead_code)]
mod user;

use exercise_kit::{Cases, Choice, Round, boards, show};
use queens_board::Square;
use user::{Habit, Queens};

/// How the user answers, and the queens that they have in mind.
type Dialog = (Habit, Queens);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![dialogs()]);
}

fn dialogs() -> Round {
    let mut lists = Vec::from(["", "1,2", "8,8", "1,1 2,3 6,4"].map(boards::squares));
    lists.push(Square::all().filter(|it| it.is_dark()).collect());
    lists.push(Square::all().collect());
    let mut cases = Vec::new();
    for &(_, habit) in Habit::NAMED {
        cases.extend(lists.iter().map(|it| (habit, Queens::of(it.clone()))));
    }
    let draw = |(habit, queens): &Dialog| {
        let caption = format!("The user has this board in mind, and {habit}.");
        show::captioned(&show::board(&queens.board()), &caption)
    };
    let answer = |(habit, queens): &Dialog| exercise::ask_each_square(&mut queens.user(*habit));
    Cases::new("dialogs", cases, draw)
        .check("ask_each_square", answer, |(_, queens)| queens.board())
        .with_a_person((Habit::Real, Queens::of([])))
        .typed_like(
            "mumbles 1,2",
            "a pretend user (tidy, spaces, mumbles or rambles), then the queens that they \
             have in mind",
        )
        .drawn(show::board)
        .with(mistakes::of_asking)
        .done()
}
