//! Counting a function's work without changing the function.

use std::cell::Cell;
use std::fmt::{Debug, Display};
use std::mem;
use std::panic::Location;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Row, Square};

/// A representation of the board that can record each look at it.
pub trait Watch {
    /// What one look sees: a square of a grid, say, or a pair from a list.
    type Look;

    /// Runs `work` on a copy of `self`, and records its looks in order.
    fn watch<T>(&self, work: impl FnOnce(&Self) -> T) -> Watched<T, Self::Look>;
}

/// What a watched function returned, and where it looked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched<T, Look> {
    /// The function's own result.
    pub result: T,
    /// Every look, in order, repeats included.
    pub looks: Vec<Look>,
}

/// Where a representation notes its looks. The default log is off, and keeps nothing.
///
/// Reading needs only `&self`, so the notes sit behind a lock that clones of the log share.
#[derive(Clone, Debug)]
pub struct Log<Look>(Option<Arc<Mutex<Vec<Look>>>>);

impl<Look> Log<Look> {
    /// Hands `work` a log that is on, and collects what was noted in it.
    pub fn record<T>(work: impl FnOnce(Self) -> T) -> Watched<T, Look> {
        let notes = Arc::new(Mutex::new(Vec::new()));
        let result = work(Self(Some(Arc::clone(&notes))));
        let looks = mem::take(&mut *notes.lock().unwrap_or_else(PoisonError::into_inner));
        Watched { result, looks }
    }

    /// Notes one look, if the log is on.
    #[inline]
    pub fn note(&self, look: Look) {
        #[cold]
        fn push<Look>(notes: &Mutex<Vec<Look>>, look: Look) {
            notes
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(look);
        }
        if let Some(notes) = &self.0 {
            push(notes, look);
        }
    }
}

impl<Look> Default for Log<Look> {
    fn default() -> Self {
        Self(None)
    }
}

/// Something that an [`Observer`] is told, as it happens.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The code examined this square of a board, in this row.
    Look(Square, &'a Row),
    /// It fetched two queens from a list, to compare them.
    Pair(Square, Square),
    /// It called [`frame`](crate::frame) with this caption and this value.
    Frame(&'a dyn Display, &'a dyn Debug),
}

/// A function that is told each event, and the place in the source that caused it.
pub type Observer = fn(Event, &'static Location<'static>);

thread_local! {
    static OBSERVER: Cell<Option<Observer>> = const { Cell::new(None) };
}

/// Sets or clears this thread's observer, and returns the one that it had.
///
/// [`Watch::watch`] follows one board until a function returns. An observer hears of every board,
/// even from code that never returns. The exercises' checks and the replays use one.
pub fn observe(observer: Option<Observer>) -> Option<Observer> {
    OBSERVER.replace(observer)
}

/// Tells this thread's observer, if there is one.
#[inline]
pub fn tell(event: Event, place: &'static Location<'static>) {
    if let Some(observer) = OBSERVER.get() {
        observer(event, place);
    }
}
