//! What follows a verdict: the looks beside the model's, and what the compiler and Clippy think.
//!
//! None of it changes the verdict, so whatever cannot be had is left out.

use std::io;

use course::catalog::Exercise;
use exercise_kit::runs::{self, Program};

use crate::runner::lints::{self, Linter};
use crate::runner::{Outcome, Verdict};
use crate::terminal::{self, STRONG, counted, say};
use crate::workspace::Workspace;

/// Later warnings can wait until these are mended.
const MOST_WARNINGS: usize = 3;

/// Stops early if `give_up` says so.
pub fn after(
    workspace: &Workspace,
    exercise: &Exercise,
    verdict: &Verdict,
    give_up: &mut dyn FnMut() -> bool,
) -> io::Result<()> {
    match verdict.outcome {
        Outcome::Passed => {
            looks(verdict)?;
            polish(workspace, exercise, give_up)
        }
        Outcome::Failed | Outcome::TimedOut => clues(workspace, exercise, &verdict.report, give_up),
        Outcome::NotCompiling | Outcome::Missing => Ok(()),
    }
}

/// The compiler's warnings on a wrong answer, a line each, so that the `report` stays on screen.
pub fn clues(
    workspace: &Workspace,
    exercise: &Exercise,
    report: &str,
    give_up: &mut dyn FnMut() -> bool,
) -> io::Result<()> {
    // Unfinished code is bound to leave things unused.
    if workspace.is_untouched(exercise) || report.contains("still a `todo!`") {
        return Ok(());
    }
    let warnings = lints::of(workspace, exercise, Linter::Compiler, give_up).unwrap_or_default();
    if !warnings.is_empty() {
        say!(
            "\nThe compiler has {}, which may be a clue:",
            counted(warnings.len(), "warning")
        )?;
    }
    for warning in warnings.iter().take(MOST_WARNINGS) {
        say!(
            "  exercise.rs:{}: {}",
            warning.line,
            runs::tame(&warning.summary)
        )?;
    }
    Ok(())
}

fn looks(verdict: &Verdict) -> io::Result<()> {
    let program = verdict.program.as_deref().map(Program::at);
    for (function, own, model) in program
        .and_then(|it| it.average_looks().ok())
        .unwrap_or_default()
    {
        let comparison = match format!("{own:.1}") == format!("{model:.1}") {
            true => "So does the model answer.".to_owned(),
            false => format!("The model answer takes {model:.1}."),
        };
        say!("Your `{function}` takes {own:.1} looks on an average case. {comparison}")?;
    }
    Ok(())
}

fn polish(
    workspace: &Workspace,
    exercise: &Exercise,
    give_up: &mut dyn FnMut() -> bool,
) -> io::Result<()> {
    let spinner = terminal::spinner("Looking for warnings");
    let mut ask = |linter| lints::of(workspace, exercise, linter, give_up);
    let warnings = ask(Linter::Clippy)
        .or_else(|| ask(Linter::Compiler))
        .unwrap_or_default();
    drop(spinner);
    if !warnings.is_empty() {
        let count = counted(warnings.len(), "warning");
        say!("\n{STRONG}It could be tidier.{STRONG:#} Your file has {count}.")?;
    }
    for warning in warnings.iter().take(MOST_WARNINGS) {
        say!("\n{}", warning.rendered.trim_end())?;
    }
    Ok(())
}
