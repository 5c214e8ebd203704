//! A right board, with parts that can be swapped for faulty ones.

use exercise_kit::common::pairs::are_safe;
use queens_board::{Board, Square};

use crate::script::{Call, Reply};

/// It is given the queens, and the calls so far.
pub type Judge = fn(&[Square], &[Call]) -> bool;

/// How a board behaves. It keeps its queens in a list.
#[derive(Clone, Copy)]
pub struct Model {
    pub place: fn(&mut Vec<Square>, Square),
    pub remove: fn(&mut Vec<Square>, Square),
    pub is_safe: Judge,
    pub print: fn(&[Square]) -> String,
}

pub const RIGHT: Model = Model {
    place: |queens, square| queens.extend((!queens.contains(&square)).then_some(square)),
    remove: |queens, square| queens.retain(|&it| it != square),
    is_safe: |queens, _| are_safe(queens),
    print: |queens| Board::from_iter(queens.iter().copied()).to_string(),
};

impl Model {
    pub fn replies(self, calls: &[Call]) -> Vec<Reply> {
        let mut queens = Vec::new();
        let reply = |(index, &call)| {
            match call {
                Call::Place(square) => (self.place)(&mut queens, square),
                Call::Remove(square) => (self.remove)(&mut queens, square),
                Call::HasQueen(asked) => return Reply::queens(asked, |it| queens.contains(&it)),
                Call::IsSafe => return Reply::Safe((self.is_safe)(&queens, &calls[..index])),
                Call::Print => return Reply::text(&(self.print)(&queens)),
            }
            Reply::Nothing
        };
        calls.iter().enumerate().map(reply).collect()
    }
}

/// The queens that a right board holds after these calls.
pub fn queens_after(calls: &[Call]) -> Vec<Square> {
    let mut queens = Vec::new();
    for &call in calls {
        match call {
            Call::Place(square) => (RIGHT.place)(&mut queens, square),
            Call::Remove(square) => (RIGHT.remove)(&mut queens, square),
            _ => {}
        }
    }
    queens
}
