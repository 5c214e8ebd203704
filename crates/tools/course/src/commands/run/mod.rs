//! `cargo course run`: one call of the learner's function, shown in full.

mod call;
mod catches;
mod prints;
pub mod whole;

use anyhow::Result;
use course_catalog::Kind;
use exercise_kit::{english, for_a_shell};

use super::lessons;
use crate::terminal::{BAD, GOOD, STRONG, say};
use crate::workspace::Workspace;
pub use call::{Call, Compiled, harmless};

/// Returns whether the result is right.
pub fn run(workspace: &Workspace, call: &Call) -> Result<bool> {
    let Some(compiled) = call.compile(workspace, &[])? else {
        return Ok(call.wants_help());
    };
    let is_about_tests = compiled.exercise.about.kind == Kind::WriteTests;
    if is_about_tests && !compiled.usage.bugs.is_empty() && !call.has_input() {
        return catches::show(&compiled);
    }
    let (called, choice) = call.make(&compiled)?;
    let (name, case) = (&compiled.exercise.name, &called.case);
    let arguments = for_a_shell(&case.words);
    say!(
        "{STRONG}Calling `{}`{STRONG:#} with {choice}:",
        case.function
    )?;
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
        say!(
            "{STRONG}{label}:{STRONG:#}{gap}{}",
            result.trim_start_matches('\n')
        )?;
    }
    if let (Some(own), Some(model)) = (called.looks, called.model_looks) {
        say!("{STRONG}Looks:{STRONG:#} {own}. The model answer takes {model}.")?;
    }
    if let Some(note) = &called.note {
        say!("\n{}", english::note(note))?;
    }
    let Some(failure) = &called.failure else {
        say!("\n{GOOD}That is right.{GOOD:#} To try every case: cargo course check {name}")?;
        return Ok(true);
    };
    let complaint = english::failure(failure);
    say!("\n{complaint}\n\n{BAD}That is not right yet.{BAD:#}")?;
    if !is_about_tests {
        say!("To step through it: cargo course replay {name} {arguments}")?;
    }
    lessons::clues(workspace, compiled.exercise, failure, &compiled.warnings)?;
    Ok(false)
}
