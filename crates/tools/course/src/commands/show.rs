//! What several commands print.

use std::io;

use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;

use super::advice;
use crate::runner::{Outcome, Verdict};
use crate::terminal::{BAD, Exit, GOOD, STRONG, say};
use crate::workspace::Workspace;

/// Where `cargo book` serves the book.
const BOOK: &str = "http://127.0.0.1:8864";

const ALL_SOLVED: &str = "You have solved every exercise that you need to. Well done!";

/// Where an exercise is and how to check it, or congratulations if none is left.
pub fn next(exercise: Option<&Exercise>) -> io::Result<()> {
    let Some(exercise) = exercise else {
        return say!("{GOOD}{ALL_SOLVED}{GOOD:#}");
    };
    card("Next: ", exercise)?;
    say!("  Check  cargo course check {}", exercise.name)
}

pub fn card(label: &str, exercise: &Exercise) -> io::Result<()> {
    let Exercise { name, about, .. } = exercise;
    let (title, minutes) = (&about.title, about.minutes);
    let page = about.page.replace(".md", ".html");
    say!("{STRONG}{label}{title}{STRONG:#} ({name}, about {minutes} minutes)")?;
    say!("  Read   {BOOK}/{page} (while cargo book is running)")?;
    say!("  Edit   {}", exercise.file())
}

/// The report comes last but for one line, where the eye lands.
pub fn verdict(workspace: &Workspace, exercise: &Exercise, verdict: &Verdict) -> io::Result<()> {
    let name = &exercise.name;
    if !verdict.text.is_empty() {
        say!("{}\n", verdict.text.trim_end())?;
    }
    // The later errors often follow from the first, so advice on one of those would mislead.
    if let Some(error) = verdict.errors.first().filter(|it| !it.spans.is_empty()) {
        if let Some(advice) = advice::on(error, &workspace.answer(exercise)) {
            say!("{advice}")?;
        }
        let anchor = anchor_for(workspace, error).unwrap_or_default();
        say!("See \"Reading the compiler\": {BOOK}/appendix/compiler.html{anchor}\n")?;
    }
    match verdict.outcome {
        Outcome::Passed if workspace.has_solution(exercise) => {
            say!("{GOOD}{name} passes.{GOOD:#} To compare answers: cargo course solution {name}")
        }
        Outcome::Passed => say!("{GOOD}{name} passes.{GOOD:#}"),
        Outcome::Failed => say!("{BAD}{name} does not pass yet.{BAD:#}"),
        Outcome::NotCompiling if verdict.errors.len() < 2 => {
            say!("{BAD}{name} does not compile yet.{BAD:#}")
        }
        Outcome::NotCompiling => {
            say!("{BAD}{name} does not compile yet.{BAD:#} Start with the first error.")
        }
        Outcome::TimedOut => say!("{BAD}{name} ran out of time.{BAD:#}"),
        Outcome::Missing => say!("{BAD}{name} is missing.{BAD:#}"),
    }
}

/// Shows a verdict that leaves nothing to run, and gives the error that ends the command.
pub fn give_up(workspace: &Workspace, exercise: &Exercise, reason: &Verdict) -> anyhow::Error {
    verdict(workspace, exercise, reason).map_or_else(Into::into, |()| Exit::FAILED.into())
}

/// This error's section of the page on errors, if it has one.
fn anchor_for(workspace: &Workspace, error: &Diagnostic) -> Option<String> {
    let page = workspace.text("book/src/appendix/compiler.md").ok()?;
    let anchor = format!("#{}", error.code.as_ref()?.code.to_lowercase());
    page.contains(&format!("{{{anchor}}}")).then_some(anchor)
}
