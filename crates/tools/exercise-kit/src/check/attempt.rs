//! One call of some code, and the looks that it takes.

use std::cell::RefCell;
use std::panic::Location;

use queens_board::{Event, Square};

use super::round::{Code, Round, Value};
use crate::panics;
use crate::report::Panic;

/// How many looks are kept for judging a method.
const MOST_LOOKS: usize = 20_000;

thread_local! {
    /// The first looks, and the number of them all.
    static LOOKS: RefCell<(Vec<Square>, usize)> = RefCell::default();
}

pub struct Attempt<'a> {
    pub case: &'a Value,
    pub result: Result<Value, Panic>,
    /// They are kept only in a round that judges the method.
    pub looks: Vec<Square>,
    pub look_count: usize,
    /// Set by [`Round::mark`].
    pub is_wrong: bool,
}

impl Round {
    pub(crate) fn run<'a>(&self, code: &Code, case: &'a Value) -> Attempt<'a> {
        queens_board::observe(Some(keep));
        let result = panics::catch(|| code(case));
        queens_board::observe(None);
        let (looks, look_count) = LOOKS.take();
        Attempt {
            case,
            result,
            looks: self.method.as_ref().map_or(Vec::new(), |_| looks),
            look_count,
            is_wrong: false,
        }
    }
}

fn keep(event: Event, _: &Location) {
    if let Event::Look(square, _) = event {
        LOOKS.with_borrow_mut(|(looks, count)| {
            looks.extend((*count < MOST_LOOKS).then_some(square));
            *count += 1;
        });
    }
}
