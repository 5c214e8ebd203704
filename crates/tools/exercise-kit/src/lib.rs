//! What the exercises' tests share: trying cases, limits, and the teaching report.
//!
//! Any `test.rs` of ordinary tests is an exercise, once it has the line [`limits!`]. For pictures,
//! a diagnosis and `cargo course run`, add a test called `check` that describes each function.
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
//! A [supervisor] starts the compiled test as a worker, which runs the learner's code. A panic, an
//! endless loop, endless printing or allocation, a stack overflow or a call to `exit` each end in a
//! [report] with the input that was being tried. The time limit is for one case, not for the whole
//! run, so a slow machine fails nobody. The worker ends when its supervisor does.

pub mod boards;
mod check;
pub mod columns;
pub mod common;
pub mod english;
mod exercise;
mod layout;
mod mistake;
mod panics;
pub mod planted;
pub mod process;
mod protocol;
pub mod report;
mod rules;
pub mod show;
mod start;
pub mod supervisor;
mod typed;
mod worker;

pub use check::{Cases, Check, Mistakes, Round};
pub use exercise::Exercise;
pub use mistake::{Judgement, Mistake};
pub use protocol::Mode;
pub use typed::{Between, Choice, Typed, Words, for_a_shell};
pub use worker::ask;

/// What the macros need.
#[doc(hidden)]
pub mod hidden {
    pub use ctor::declarative::ctor;

    pub use crate::protocol::Findings;
    pub use crate::start::{Compiled, start};
}
