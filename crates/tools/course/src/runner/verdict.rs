//! How an answer did, and why.

use std::fmt;

use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;
use exercise_kit::english;
use exercise_kit::report::{Failure, Fault, Note, Report, Stop};
use serde::{Deserialize, Serialize};

use super::compiler::Build;
use super::errors;
use crate::workspace::Workspace;

/// How an answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Passed,
    Failed,
    NotCompiling,
    TimedOut,
    Missing,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotCompiling => "not compiling",
            Self::TimedOut => "timed out",
            Self::Missing => "missing",
        })
    }
}

/// An outcome, and the reasons for it.
#[derive(Clone)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The reasons, for a person. Code reads the other fields.
    pub text: String,
    /// What the tests found. It is empty if they did not run.
    pub report: Report,
    pub errors: Vec<Diagnostic>,
    /// Those about `exercise.rs`.
    pub warnings: Vec<Diagnostic>,
    /// After a pass: each function, with its looks and the model's on an average case, in tenths.
    pub looks: Vec<(String, usize, usize)>,
}

impl Verdict {
    pub fn new(outcome: Outcome, text: impl Into<String>) -> Self {
        Self {
            outcome,
            text: text.into(),
            report: Report::default(),
            errors: Vec::new(),
            warnings: Vec::new(),
            looks: Vec::new(),
        }
    }

    pub(super) fn of_report(workspace: &Workspace, exercise: &Exercise, report: Report) -> Self {
        let outcome = match report.failure().map(|failure| &failure.fault) {
            None => Outcome::Passed,
            Some(Fault::Stopped(Stop::TimedOut(_) | Stop::TooSlow(_))) => Outcome::TimedOut,
            Some(_) => Outcome::Failed,
        };
        let text = english::report(&report, &exercise.name, &exercise.about, &workspace.root);
        Self {
            report,
            ..Self::new(outcome, text)
        }
    }

    /// The verdict on a build that made no program.
    pub fn of_failed(
        workspace: &Workspace,
        exercise: &Exercise,
        source: &str,
        mut build: Build,
    ) -> Self {
        if build.errors.is_empty() && build.timed_out {
            let seconds = workspace.time_limit.as_secs();
            let text = format!(
                "The compiler was stopped after {seconds} seconds. To allow more: --time-limit SECONDS"
            );
            return Self::new(Outcome::TimedOut, text);
        }
        let text = match build.errors.is_empty() {
            true => format!("The compiler did not finish. {}", build.log),
            false => errors::explain(&mut build.errors, exercise, source),
        };
        Self {
            errors: build.errors,
            ..Self::new(Outcome::NotCompiling, text)
        }
    }

    /// The known mistake that the answer matches, if there is one.
    pub fn cause(&self) -> Option<&String> {
        self.report.failure()?.diagnosis.as_ref()?.cause.as_ref()
    }

    /// What went wrong, in a sentence that is the same for all who make the same mistake.
    pub fn summary(&self) -> Option<String> {
        let of_error = |error: &Diagnostic| match &error.code {
            Some(code) => format!("error[{}]: {}", code.code, error.message),
            None => format!("error: {}", error.message),
        };
        match self.outcome {
            Outcome::Passed | Outcome::Missing => None,
            _ => english::summary(&self.report)
                .or(self.errors.first().map(of_error))
                .or(self.text.lines().next().map(str::to_owned)),
        }
    }

    /// What the check could not see, so that a person should read this answer.
    pub fn unseen(&self) -> impl Iterator<Item = &str> {
        self.report.notes.iter().map(|note| match note {
            Note::CannotSee(what, _) => what,
            Note::Doubt(_) => "whether its needless looks come only from its prints",
        })
    }
}

/// Did it fail on a `todo!`?
pub fn is_unfinished(failure: &Failure) -> bool {
    matches!(&failure.fault, Fault::Panic(panic) if panic.todo().is_some())
}
