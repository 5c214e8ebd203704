//! Runs `cargo course` on a tiny course in a temporary folder, never on the learner's exercises.
//!
//! The tests that compile answers there are ignored by default, since they build the kit again.
//! `.ci/run` runs them: `cargo test --test tool -- --ignored`.

mod arrivals;
mod catalog;
mod checking;
mod compiling;
mod confining;
mod credit;
mod edition;
mod fixture;
mod grading;
mod guiding;
#[cfg(unix)]
mod interrupting;
mod newcomers;
mod ordinary;
mod real;
mod replaying;
mod self_check;
mod trouble;
mod watching;
