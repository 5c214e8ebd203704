//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod model;
mod script;
mod sequences;

use exercise::MyBoard;
use exercise_kit::{Cases, Round};
use mistakes::Calls;
use script::{Call, Reply, Script};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        vec![
            round(sequences::storing(), mistakes::of_storing),
            round(sequences::judging(), mistakes::of_judging),
            round(sequences::printing(), mistakes::of_printing),
            round(sequences::mixed(), |check| check),
        ]
    });
}

fn round(sequences: Vec<Vec<Call>>, known: fn(Calls) -> Calls) -> Round {
    let scripts = sequences.into_iter().map(Script::new);
    Cases::new("sequences", scripts, Script::draw)
        .check("MyBoard", replies, |it| model::RIGHT.replies(&it.calls))
        .typed_like(
            "place 3,6 5,4 is_safe remove 5,4 has_queen 3,6 print",
            "calls on an empty board. `place`, `remove` and `has_queen` take one square or \
             several, and `has_queen all` asks about all 64",
        )
        .drawn(|replies| replies.iter().map(Reply::to_string).collect())
        .with(mistakes::of_any_calls)
        .with(known)
        .done()
}

/// All that the check knows of your board.
fn replies(script: &Script) -> Vec<Reply> {
    let mut board = MyBoard::empty();
    let reply = |(index, &call)| {
        script.unfinished.set(Some(index));
        match call {
            Call::Place(square) => board.place(square),
            Call::Remove(square) => board.remove(square),
            Call::HasQueen(asked) => return Reply::queens(asked, |it| board.has_queen(it)),
            Call::IsSafe => return Reply::Safe(board.is_safe()),
            Call::Print => return Reply::text(&board.print()),
        }
        Reply::Nothing
    };
    let replies = script.calls.iter().enumerate().map(reply).collect();
    script.unfinished.set(None);
    replies
}
