//! Checks `exercise.rs`. You do not need to change this file.

mod cases;
#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, show};
use mistakes::STRICT;
use queens_board::Board;

#[derive(Debug)]
struct Reading(Result<Board, String>);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![readings()]);
}

fn readings() -> Round {
    let texts = [cases::diagrams(), cases::faulty()].concat();
    let answer = |text: &String| Reading(exercise::read_diagram(text));
    Cases::new("texts", texts, |text| show::text(text))
        .check("read_diagram", answer, |text| STRICT.read(text))
        .typed_like(
            r#"".Q......\n........\n........\n........\n........\n........\n........\n........""#,
            r"the text, with \n for each newline, or a file that holds it",
        )
        .drawn(|reading| match &reading.0 {
            Ok(board) => show::board(board),
            Err(message) => format!("Err({message:?})"),
        })
        .with(mistakes::of_read_diagram)
        .cannot_see(
            "whether your messages are true",
            "does each `Err` say what is wrong, and count its lines from 1?",
        )
        .done()
}

/// An error's words are your own, so all that matters is that it has some.
impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Err(one), Err(other)) => one.trim().is_empty() == other.trim().is_empty(),
            (one, other) => one == other,
        }
    }
}
