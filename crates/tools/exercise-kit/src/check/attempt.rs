//! One call of some code, and the looks that it takes.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::Location;

use queens_board::{Event, Square};

use crate::panics;
use crate::report::Panic;

/// How many looks are kept for judging a method.
const MOST_LOOKS: usize = 20_000;

thread_local! {
    static LOOKS: RefCell<Vec<Square>> = const { RefCell::new(Vec::new()) };
    static LOOK_COUNT: Cell<usize> = const { Cell::new(0) };
}

/// What to do with the looks at boards.
#[derive(Clone, Copy)]
pub enum Looks {
    Ignored,
    Kept,
}

pub struct Attempt {
    pub result: Result<Box<dyn Any>, Panic>,
    pub looks: Vec<Square>,
    pub look_count: usize,
}

pub fn attempt(code: &dyn Fn() -> Box<dyn Any>, looks: Looks) -> Attempt {
    queens_board::observe(match looks {
        Looks::Ignored => None,
        Looks::Kept => Some(keep),
    });
    let result = panics::catch(code);
    queens_board::observe(None);
    Attempt {
        result,
        looks: LOOKS.take(),
        look_count: LOOK_COUNT.take(),
    }
}

fn keep(event: Event, _: &Location) {
    if let Event::Look(square, _) = event
        && LOOK_COUNT.replace(LOOK_COUNT.get() + 1) < MOST_LOOKS
    {
        LOOKS.with_borrow_mut(|looks| looks.push(square));
    }
}
