//! Showing what an answer printed.

use std::io;

use exercise_kit::report::{Failure, Fault, Stop};
use queens_program::printable;

use crate::terminal::{STRONG, say};

/// How much is shown of the prints of a call that had to be stopped.
const LINES_OF_AN_ENDLESS_CALL: usize = 100;

pub fn show(text: &str, failure: Option<&Failure>) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    let most = match failure.map(|it| &it.fault) {
        Some(Fault::Stopped(Stop::Flooded(_) | Stop::TimedOut(_))) => LINES_OF_AN_ENDLESS_CALL,
        _ => usize::MAX,
    };
    say!("{STRONG}Your code printed:{STRONG:#}")?;
    for line in text.lines().take(most) {
        let line: String = line.chars().take(most.saturating_mul(2)).collect();
        say!("  | {}", printable(&line))?;
    }
    if text.lines().nth(most).is_some() {
        say!("  (and more: these are the first {most} lines)")?;
    }
    say!("")
}
