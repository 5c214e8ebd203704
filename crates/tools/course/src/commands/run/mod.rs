//! `cargo course run`: one call of the learner's function, shown in full.

mod call;
mod catches;
mod compiled;
mod prints;
pub mod whole;

use anyhow::Result;
use course_catalog::{Exercise, Kind};
use exercise_kit::{english, for_a_shell};

use super::lessons;
use crate::runner;
use crate::terminal::{BAD, Exit, GOOD, STRONG, harmless, say};
use crate::workspace::Workspace;
pub use call::Call;
pub use compiled::Compiled;

pub fn run(workspace: &Workspace, call: &Call) -> Result<()> {
    let exercise = workspace.find(&call.name)?;
    match workspace.is_a_program(exercise) && !call.has_input() {
        true => whole::run(workspace, exercise),
        false => compared(workspace, exercise, call),
    }
}

/// Sets the result beside the right one.
pub fn compared(workspace: &Workspace, exercise: &Exercise, call: &Call) -> Result<()> {
    let compiled = Compiled::new(&runner::compiler(workspace)?, exercise, &[])?;
    let is_about_tests = exercise.about.kind == Kind::WriteTests;
    if is_about_tests && !compiled.usage.bugs.is_empty() && !call.has_input() {
        return catches::show(&compiled);
    }
    let (called, choice) = call.make(&compiled)?;
    let (name, case) = (&exercise.name, &called.case);
    let (function, arguments) = (&case.function, for_a_shell(&case.words));
    say!("{STRONG}Calling `{function}`{STRONG:#} with {choice}:")?;
    say!("  cargo course run {name} {arguments}\n")?;
    if !case.picture.trim().is_empty() {
        say!("{}\n", harmless(&case.picture))?;
    }
    prints::show(&called.printed, called.failure.as_ref())?;
    for (label, result) in [
        ("Your result", called.result.as_deref().unwrap_or("(none)")),
        ("Right result", &called.right_result),
    ] {
        let result = harmless(result);
        let gap = if result.contains('\n') { "\n" } else { " " };
        let result = result.trim_start_matches('\n');
        say!("{STRONG}{label}:{STRONG:#}{gap}{result}")?;
    }
    if let (Some(own), Some(model)) = (called.looks, called.model_looks) {
        say!("{STRONG}Looks:{STRONG:#} {own}. The model answer takes {model}.")?;
    }
    if let Some(note) = &called.note {
        say!("\n{}", english::note(note))?;
    }
    let Some(failure) = &called.failure else {
        say!("\n{GOOD}That is right.{GOOD:#} To try every case: cargo course check {name}")?;
        return Ok(());
    };
    let complaint = english::failure(failure);
    say!("\n{complaint}\n\n{BAD}That is not right yet.{BAD:#}")?;
    if !is_about_tests {
        say!("To step through it: cargo course replay {name} {arguments}")?;
    }
    lessons::clues(workspace, exercise, failure, &compiled.warnings)?;
    Err(Exit::FAILED.into())
}
