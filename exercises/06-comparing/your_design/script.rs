//! A sequence of calls on a board, and what the board replies.

use std::cell::Cell;
use std::fmt;

use exercise_kit::{Typed, Words, show};
use queens_board::Square;

const VERBS: [&str; 5] = ["place", "remove", "has_queen", "is_safe", "print"];
const WIDTH: usize = 76;

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Place(Square),
    Remove(Square),
    /// With no square, it asks about all 64.
    HasQueen(Option<Square>),
    IsSafe,
    Print,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Nothing,
    /// The square that was asked about, and where the board says that it has queens.
    Queens(Option<Square>, Vec<Square>),
    Safe(bool),
    Text(String),
}

pub struct Script {
    pub calls: Vec<Call>,
    /// The call that the learner's board began and did not finish.
    pub unfinished: Cell<Option<usize>>,
}

impl Call {
    pub fn verb(self) -> &'static str {
        VERBS[match self {
            Self::Place(_) => 0,
            Self::Remove(_) => 1,
            Self::HasQueen(_) => 2,
            Self::IsSafe => 3,
            Self::Print => 4,
        }]
    }
}

impl Reply {
    pub fn queens(asked: Option<Square>, mut has_queen: impl FnMut(Square) -> bool) -> Self {
        let queens = match asked {
            Some(square) => Vec::from_iter(has_queen(square).then_some(square)),
            None => Square::all().filter(|&square| has_queen(square)).collect(),
        };
        Self::Queens(asked, queens)
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.strip_suffix('\n').unwrap_or(text).to_owned())
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::Queens(Some(square), queens) => {
                writeln!(f, "  has_queen {square}: {}", !queens.is_empty())
            }
            Self::Queens(None, queens) => writeln!(f, "  has_queen on: {}", show::list(queens)),
            Self::Safe(is_safe) => writeln!(f, "  is_safe: {is_safe}"),
            Self::Text(text) => write!(f, "  print:\n{}", show::text(text)),
        }
    }
}

impl Script {
    pub fn new(calls: Vec<Call>) -> Self {
        let unfinished = Cell::new(None);
        Self { calls, unfinished }
    }

    pub fn draw(&self) -> String {
        match self.unfinished.get() {
            None => draw(&self.calls),
            Some(index) => {
                let caption = format!("That last `{}` did not finish.", self.calls[index].verb());
                show::captioned(&draw(&self.calls[..=index]), &caption)
            }
        }
    }
}

/// The calls as a paragraph.
pub fn draw(calls: &[Call]) -> String {
    let mut lines = vec!["  The calls: empty".to_owned()];
    for word in spell(calls, |square| square.to_string()) {
        let line = lines.last_mut().expect("there is a first line");
        if VERBS.contains(&word.as_str()) {
            line.push(',');
        }
        match line.len() + word.len() < WIDTH {
            true => *line += &format!(" {word}"),
            false => lines.push(format!("  {word}")),
        }
    }
    lines.join("\n")
}

/// A verb is said once for a run of squares.
fn spell(calls: &[Call], name: fn(Square) -> String) -> Vec<String> {
    let mut words = Vec::new();
    let mut last_verb = "";
    for &call in calls {
        let object = match call {
            Call::Place(it) | Call::Remove(it) | Call::HasQueen(Some(it)) => Some(name(it)),
            Call::HasQueen(None) => Some("all".to_owned()),
            Call::IsSafe | Call::Print => None,
        };
        if object.is_none() || call.verb() != last_verb {
            words.push(call.verb().to_owned());
        }
        words.extend(object);
        last_verb = call.verb();
    }
    words
}

impl Typed for Script {
    fn write(&self, words: &mut Words) {
        words.push("empty");
        let name = |square: Square| format!("{},{}", square.row() + 1, square.col() + 1);
        spell(&self.calls, name)
            .iter()
            .for_each(|it| words.push(it));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let is_a_square = |word: &str| word == "all" || word.contains(char::is_numeric);
        let mut calls = Vec::new();
        words.skip("empty");
        while words.peek().is_some() {
            let verb = VERBS[words.one_of(&VERBS)?];
            loop {
                calls.push(match verb {
                    "place" => Call::Place(words.read()?),
                    "remove" => Call::Remove(words.read()?),
                    "has_queen" if words.skip("all") => Call::HasQueen(None),
                    "has_queen" => Call::HasQueen(Some(words.read()?)),
                    "is_safe" => Call::IsSafe,
                    _ => Call::Print,
                });
                if ["is_safe", "print"].contains(&verb) || !words.peek().is_some_and(is_a_square) {
                    break;
                }
            }
        }
        Ok(Self::new(calls))
    }
}
