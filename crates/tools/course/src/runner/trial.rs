//! One try at one answer: compile it with its exercise's test, and have the kit judge it.

use std::path::{Path, PathBuf};
use std::{fs, slice, thread};

use anyhow::Result;
use course_catalog::Exercise;
use exercise_kit::process::Confine;
use exercise_kit::report::Test;
use exercise_kit::supervisor::{Program, Task};

use super::compiler::{Compiler, Job};
use super::sandbox;
use super::verdict::{Outcome, Verdict};
use crate::workspace::{DEFAULT_TIME_LIMIT, Workspace, created, write_file};

const NOT_UTF_8: &str = "Your exercise.rs is not saved as UTF-8, and the compiler reads nothing else.\n\
                         In your editor, choose that encoding and save it as UTF-8.";

/// An answer to an exercise.
pub struct Answer<'a> {
    pub exercise: &'a Exercise,
    /// Text that stands in for `exercise.rs`. With `None`, it is the learner's file where it is.
    source: Option<&'a str>,
    purpose: Purpose,
}

/// Why an answer is tested.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To show the learner: after a pass, also count its looks and ask Clippy.
    Feedback,
    /// Only to know the outcome, as `cargo test` would give it.
    Progress,
    /// It is the model answer, so the exercise's check is tested too.
    Audit,
    /// For a mark, in which the student's own tests play no part.
    Grade,
}

pub struct Trial {
    pub verdict: Verdict,
    /// Could the machine be to blame?
    pub is_in_doubt: bool,
}

impl<'a> Answer<'a> {
    pub fn of(exercise: &'a Exercise, source: &'a str, purpose: Purpose) -> Self {
        let mut answer = Self::in_place(exercise, purpose);
        answer.source = Some(source);
        answer
    }

    pub fn in_place(exercise: &'a Exercise, purpose: Purpose) -> Self {
        Self {
            exercise,
            source: None,
            purpose,
        }
    }

    /// The root of a course that holds this answer and its test. A copy is made in `folder`.
    pub fn root(&self, workspace: &Workspace, folder: &Path) -> Result<PathBuf> {
        let Some(source) = &self.source else {
            return Ok(workspace.root.clone());
        };
        let write = |path: &Path, contents: &[u8]| write_file(&folder.join(path), contents);
        // The learner's own modules and data are not handed in, so the copy must do without them.
        let modules = workspace.root.join(self.exercise.file()).with_extension("");
        let is_own_data = |file: &Path| {
            let name = &*file.file_name().unwrap_or_default().to_string_lossy();
            let is_named = |code: &str| code.contains(&format!("{name}\""));
            let is_data = !name.ends_with(".rs") && name != "about.toml";
            is_data && is_named(source) && !is_named(&self.exercise.starter)
        };
        let files = workspace.test_files(self.exercise)?.into_iter();
        for file in files.filter(|it| !it.starts_with(&modules) && !is_own_data(it)) {
            write(file.strip_prefix(&workspace.root)?, &fs::read(&file)?)?;
        }
        write(self.exercise.file().as_ref(), source.as_bytes())?;
        Ok(folder.to_owned())
    }
}

/// The compiled test at `path`, with the limits that the command line asks for.
pub fn program_at<'a>(workspace: &Workspace, path: PathBuf) -> Program<'a> {
    Program {
        time_limit: workspace.time_limit,
        patience: (workspace.time_limit.as_secs() / DEFAULT_TIME_LIMIT).clamp(1, 1000),
        ..Program::new(path, workspace.root.clone())
    }
}

impl Trial {
    /// Works in `folder`, and then deletes it.
    pub fn of(compiler: &Compiler, answer: &Answer, folder: &Path) -> Result<Self> {
        let exercise = answer.exercise;
        let root = &answer.root(compiler.workspace, folder)?;
        let source = fs::read(root.join(exercise.file()))?;
        // In UTF-16, every other byte of code is 0.
        let is_utf_8 = |text: &&str| !text.contains("\n\0");
        let Some(source) = str::from_utf8(&source).ok().filter(is_utf_8) else {
            return Ok(Self::sure(Verdict::new(Outcome::NotCompiling, NOT_UTF_8)));
        };
        let incremental = compiler.workspace.incremental_flag();
        let job = &Job {
            root,
            file: &exercise.test(),
            name: &exercise.name,
            out: &created(folder.join("built"))?,
            flags: match answer.source {
                Some(_) => &["--test"],
                None => &["--test", &incremental],
            },
        };
        let trial = thread::scope(|scope| {
            let is_for_feedback = answer.purpose == Purpose::Feedback;
            let lints = scope.spawn(move || is_for_feedback.then(|| compiler.lint(job))?);
            let mut trial = Self::judge(compiler, answer, source, job)?;
            if let (Ok(Some(lints)), Outcome::Passed) = (lints.join(), trial.verdict.outcome) {
                trial.verdict.warnings = lints;
            }
            Ok(trial)
        });
        // What cannot be deleted now goes at the end of the run.
        let _ = fs::remove_dir_all(folder);
        trial
    }

    fn judge(compiler: &Compiler, answer: &Answer, source: &str, job: &Job) -> Result<Self> {
        let (workspace, exercise, purpose) = (compiler.workspace, answer.exercise, answer.purpose);
        let mut build = compiler.compile(job)?;
        let root = job.root.canonicalize()?;
        let is_outside =
            |file: &PathBuf| file.canonicalize().is_ok_and(|it| !it.starts_with(&root));
        if answer.source.is_some() && build.sources.iter().any(is_outside) {
            let text = "It includes a file from outside the exercise.";
            return Ok(Self::sure(Verdict::new(Outcome::NotCompiling, text)));
        }
        let Some(path) = build.program.take() else {
            return Ok(Self {
                is_in_doubt: !build.code_is_at_fault(),
                verdict: Verdict::of_failed(workspace, exercise, source, build),
            });
        };
        let scratch = created(job.out.join("scratch"))?;
        let confine = || sandbox::confine(slice::from_ref(&root), &scratch);
        let program = Program {
            root: job.root.to_owned(),
            scratch: scratch.clone(),
            confine: workspace.confines_answers.then_some(&confine as Confine),
            ..program_at(workspace, path)
        };
        let task = Task {
            about: &exercise.about,
            source,
            choice: match purpose {
                Purpose::Grade => &["--skip", Test::LEARNERS],
                _ => &[],
            },
            audit: purpose == Purpose::Audit,
        };
        let (judged, looks) = thread::scope(|scope| {
            let count = || program.average_looks();
            let looks = (purpose == Purpose::Feedback).then(|| scope.spawn(count));
            (program.judge(&task), looks.and_then(|it| it.join().ok()))
        });
        let mut verdict = match judged {
            Ok(report) => Verdict::of_report(workspace, exercise, report),
            Err(error) => {
                let text = format!("The test cannot be run: {error}");
                let mut trial = Self::sure(Verdict::new(Outcome::Failed, text));
                trial.is_in_doubt = true;
                return Ok(trial);
            }
        };
        verdict.warnings = build.warnings;
        if let (Some(looks), Outcome::Passed) = (looks, verdict.outcome) {
            verdict.looks = looks?;
        }
        Ok(Self::sure(verdict))
    }

    fn sure(verdict: Verdict) -> Self {
        Self {
            verdict,
            is_in_doubt: false,
        }
    }
}
