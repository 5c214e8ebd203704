//! What several commands print.

use std::io;

use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;

use super::advice;
use crate::progress::State;
use crate::runner::{Outcome, Verdict};
use crate::terminal::{BAD, GOOD, STRONG, say};
use crate::workspace::Workspace;

/// Where `cargo book` serves the book.
pub const BOOK: &str = "http://127.0.0.1:8864";

pub const ALL_SOLVED: &str = "You have solved every exercise that you need to. Well done!";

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
    say!(
        "{STRONG}{label}{}{STRONG:#} ({name}, about {} minutes)",
        about.title,
        about.minutes
    )?;
    say!(
        "  Read   {BOOK}/{} (while cargo book is running)",
        about.page.replace(".md", ".html")
    )?;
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
        say!(
            "See \"Reading the compiler\": {}\n",
            link_for(workspace, error)
        )?;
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

/// The page on errors, at this one's section if it has one.
fn link_for(workspace: &Workspace, error: &Diagnostic) -> String {
    let page = workspace
        .read("book/src/appendix/compiler.md")
        .unwrap_or_default();
    let anchor = error
        .code
        .as_ref()
        .map(|it| format!("#{}", it.code.to_lowercase()));
    let anchor = anchor.filter(|it| String::from_utf8_lossy(&page).contains(&format!("{{{it}}}")));
    format!(
        "{BOOK}/appendix/compiler.html{}",
        anchor.unwrap_or_default()
    )
}

pub fn state(state: State) -> String {
    match state {
        State::Untouched => "not started".to_owned(),
        State::Tried(outcome) => outcome.to_string(),
    }
}
