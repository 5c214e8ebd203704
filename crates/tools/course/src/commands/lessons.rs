//! What follows a verdict: the looks beside the model's, and what the compiler and Clippy think.

use std::io;

use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;
use exercise_kit::report::Failure;
use queens_program::printable;

use crate::runner::{self, Verdict};
use crate::terminal::{STRONG, counted, say};
use crate::workspace::Workspace;

/// Later warnings can wait until these are fixed.
const MOST_WARNINGS: usize = 3;

pub fn after(workspace: &Workspace, exercise: &Exercise, verdict: &Verdict) -> io::Result<()> {
    if let Some(failure) = verdict.report.failure() {
        return clues(workspace, exercise, failure, &verdict.warnings);
    }
    for (function, own, model) in &verdict.looks {
        let [own, model] = [own, model].map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
        let comparison = match own == model {
            true => "So does the model answer.".to_owned(),
            false => format!("The model answer takes {model}."),
        };
        say!("Your `{function}` takes {own} looks on an average case. {comparison}")?;
    }
    if !verdict.warnings.is_empty() {
        let count = counted(verdict.warnings.len(), "warning");
        say!("\n{STRONG}It could be tidier.{STRONG:#} Your file has {count}.")?;
    }
    for warning in verdict.warnings.iter().take(MOST_WARNINGS) {
        // How the warning was switched on is of no use to the learner.
        let lines = warning.rendered.iter().flat_map(|it| it.lines());
        let lines = Vec::from_iter(lines.filter(|line| !line.contains("--force-warn")));
        say!("\n{}", lines.join("\n").trim_end())?;
    }
    Ok(())
}

/// The compiler's warnings on a wrong answer, a line each, so that the report stays on screen.
pub fn clues(
    workspace: &Workspace,
    exercise: &Exercise,
    failure: &Failure,
    warnings: &[Diagnostic],
) -> io::Result<()> {
    // Unfinished code is bound to leave things unused.
    if warnings.is_empty() || workspace.is_untouched(exercise) || runner::is_unfinished(failure) {
        return Ok(());
    }
    let count = counted(warnings.len(), "warning");
    say!("\nThe compiler has {count}, which may be a clue:")?;
    for warning in warnings.iter().take(MOST_WARNINGS) {
        let span = warning.spans.iter().find(|span| span.is_primary);
        let line = span.map_or(0, |span| span.line_start);
        say!("  exercise.rs:{line}: {}", printable(&warning.message))?;
    }
    Ok(())
}
