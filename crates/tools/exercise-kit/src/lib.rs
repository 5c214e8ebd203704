//! What the exercises' tests share: trying cases, limits, and the teaching report.
//!
//! An exercise has one test, called `check`. It describes each function that the learner writes,
//! and that one description serves `cargo test`, `cargo course run` and `cargo course replay`.
//!
//! ```no_run
//! use exercise_kit::{Cases, Round, show};
//! use queens_board::Square;
//! # mod exercise { pub fn is_dark(_: queens_board::Square) -> bool { true } }
//!
//! // The test is `exercise_kit::exercise!().grade(|| vec![colours()])`.
//! fn colours() -> Round {
//!     Cases::new("squares", Square::all(), |&square| show::queens(&[square]))
//!         .check("is_dark", |&it| exercise::is_dark(it), |it| it.is_dark())
//!         .typed_like("8,1", "a square")
//!         .known("swaps the colours. The corner a1 is dark.", |it| !it.is_dark())
//!         .feature("the square is in row 8", |it| it.row() == 7)
//!         .done()
//! }
//! ```
//!
//! # What a report may say
//!
//! A report shows the smallest case that fails, and then one of two things.
//!
//! - **A cause**, if the answer gives the same result as a [known mistake](Check::known) on every
//!   case. There is no other way to name one.
//! - Otherwise, the [features](Check::feature) that set the failing cases apart.
//!
//! Everything else in a test, such as a [`Mistake`], says only what was seen.
//!
//! # The two processes
//!
//! The test supervises a second copy of its own program, the worker, which runs the learner's code.
//! A panic, an endless loop, endless printing or allocation, a stack overflow or a call to `exit`
//! each end in a report with the input that was being tried. The time limit is for one case, not
//! for the whole run, so a slow machine fails nobody. The worker ends when its supervisor does.
//!
//! | Variable | Effect |
//! |---|---|
//! | `COURSE_VERDICT_FILE` | Gets `passed`, `failed` or `timed-out`. Beside it, the extension `report` gets the report. |
//! | `COURSE_AUDIT` | For a model answer: also test the description, as [`Round`] explains. |
//! | `COURSE_DEBUG_INPUT` | In a debugger, the words of the case to call, a line each. |

mod about;
pub mod boards;
mod check;
pub mod common;
mod grading;
mod layout;
mod mistake;
mod own_tests;
pub mod planted;
mod protocol;
mod report;
pub mod runs;
pub mod show;
mod supervisor;
mod typed;
mod worker;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use check::{CAUSE_OPENING, Cases, Check, Mistakes, Round};
pub use grading::Exercise;
pub use mistake::{Mistake, Outcome};
pub use typed::{Between, Choice, Typed, Words};
pub use worker::ask;

/// Panics are expected here, and none leaves a guarded value half written.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
