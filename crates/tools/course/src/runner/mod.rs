//! The one runner behind `check`, `watch`, `grade` and `self-check`.
//!
//! Trouble with the machine is an error, never a verdict. Where a failure could be either, the
//! exercise's starter settles it: if that cannot be tested, no answer can.

mod bench;
mod build;
mod includes;
mod interrupt;
pub mod lints;
mod manifests;
mod process;
mod program;
mod scratch;
mod verdict;

use std::fs::File;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{slice, thread};

use anyhow::{Result, bail};
use course::catalog::Exercise;
use rayon::prelude::*;

use crate::terminal;
use crate::workspace::Workspace;
use bench::Bench;
use build::{Build, Site, Target};
pub use interrupt::tidy_up_on_interrupt;
pub use process::{Clock, run as run_process};
pub use program::compile as compile_program;
pub use scratch::with_folder;
use verdict::Finding;
pub use verdict::{Outcome, OwnTests, Verdict};

/// Enough to keep every core busy between starts of cargo, and few enough to show progress.
const ANSWERS_PER_CORE: usize = 12;

/// Some text that could stand in an exercise's `exercise.rs`.
pub struct Answer<'a> {
    pub exercise: &'a Exercise,
    pub source: String,
}

impl<'a> Answer<'a> {
    fn read(workspace: &Workspace, exercise: &'a Exercise, path: &str) -> Result<Self> {
        let source = String::from_utf8_lossy(&workspace.read(path)?).into_owned();
        Ok(Self { exercise, source })
    }
}

/// Tests the learner's own files where they are, sharing builds with a plain `cargo test`.
pub fn check_in_place(workspace: &Workspace, exercises: &[&Exercise]) -> Result<Vec<Verdict>> {
    let targets: Vec<Target> = exercises
        .iter()
        .map(|it| fresh_target(workspace, it))
        .collect();
    let package = workspace.root.join("exercises");
    scratch::with_folder(workspace, |scratch| {
        let findings = build::build(workspace, Site::InPlace(scratch), &targets)?
            .par_iter()
            .map(|build| Finding::of(workspace, build, &package, OwnTests::Run))
            .collect::<Result<Vec<_>>>()?;
        let settle = |(finding, exercise): (Finding, &&Exercise)| match finding.doubt {
            None => Ok(finding.verdict),
            Some(_) => {
                let answer = Answer::read(workspace, exercise, &exercise.file())?;
                try_again(workspace, scratch, &answer, OwnTests::Run)
            }
        };
        findings.into_iter().zip(exercises).map(settle).collect()
    })
}

/// Compiles the learner's own file. Gives the test's program, or else the verdict on the file.
pub fn compile_in_place(
    workspace: &Workspace,
    exercise: &Exercise,
) -> Result<Result<PathBuf, Verdict>> {
    let targets = [fresh_target(workspace, exercise)];
    let mut builds = scratch::with_folder(workspace, |scratch| {
        build::build(workspace, Site::InPlace(scratch), &targets)
    })?;
    Ok(match builds.remove(0) {
        Build {
            cargos_program: Some(program),
            ..
        } => Ok(program),
        build if build.code_is_at_fault => {
            Err(Verdict::new(Outcome::NotCompiling, build.errors.concat()))
        }
        // A whole check can tell whether the machine is to blame.
        _ => Err(check_in_place(workspace, &[exercise])?.remove(0)),
    })
}

/// Cargo goes by dates, and would overlook an answer that was copied in with an old one.
fn touch(workspace: &Workspace, path: &str) {
    // A course that is read-only cannot have changed.
    let file = File::options().write(true).open(workspace.root.join(path));
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
}

fn fresh_target(workspace: &Workspace, exercise: &Exercise) -> Target {
    touch(workspace, &exercise.test());
    Target {
        package: "exercises".to_owned(),
        name: exercise.name.clone(),
    }
}

/// Tests other answers, without reading or changing any of the learner's.
pub fn check_answers(
    workspace: &Workspace,
    answers: &[Answer],
    own_tests: OwnTests,
) -> Result<Vec<Verdict>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    scratch::with_folder(workspace, |scratch| {
        let bar = terminal::bar("Testing", answers.len());
        let mut verdicts = Vec::new();
        for batch in answers.chunks(ANSWERS_PER_CORE * cores) {
            let findings = try_on_bench(workspace, scratch, batch, own_tests)?;
            for (finding, answer) in findings.into_iter().zip(batch) {
                verdicts.push(match finding.doubt {
                    None => finding.verdict,
                    Some(_) => try_again(workspace, scratch, answer, own_tests)?,
                });
                bar.inc(1);
            }
            if bar.is_hidden() && batch.len() < answers.len() {
                terminal::note(format_args!(
                    "Tested {} of {}.",
                    verdicts.len(),
                    answers.len()
                ));
            }
        }
        Ok(verdicts)
    })
}

fn try_on_bench(
    workspace: &Workspace,
    scratch: &Path,
    answers: &[Answer],
    own_tests: OwnTests,
) -> Result<Vec<Finding>> {
    let bench = Bench::new(workspace, scratch, answers)?;
    let findings = (bench.build()?.par_iter().enumerate())
        .map(|(index, build)| bench.judge(index, &answers[index], build, own_tests))
        .collect::<Result<_>>()?;
    bench.close();
    Ok(findings)
}

/// Blames `answer` only if it fails again, alone, on a machine that works before and after.
fn try_again(
    workspace: &Workspace,
    scratch: &Path,
    answer: &Answer,
    own_tests: OwnTests,
) -> Result<Verdict> {
    let exercise = answer.exercise;
    let try_alone = |answer| -> Result<Finding> {
        Ok(try_on_bench(workspace, scratch, slice::from_ref(answer), own_tests)?.remove(0))
    };
    let starter = Answer {
        exercise,
        source: exercise.starter.clone(),
    };
    let check_the_machine = || match try_alone(&starter)?.doubt {
        None => Ok(()),
        Some(trouble) => bail!(
            "there is no verdict, because even the starter of {} cannot be tested here.\n\
             The fault is in this computer or this copy of the course, not in an answer:\n{}",
            exercise.name,
            trouble.trim_end()
        ),
    };
    check_the_machine()?;
    let finding = try_alone(answer)?;
    if finding.doubt.is_some() {
        check_the_machine()?;
    }
    Ok(finding.verdict)
}
