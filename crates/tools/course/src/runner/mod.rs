//! The one runner behind `check`, `watch`, `grade` and `self-check`.
//!
//! Trouble with the machine is an error, never a verdict. Where a failure could be either, the
//! exercise's starter settles it: if that cannot be tested, no answer can.

mod compiler;
mod errors;
mod interrupt;
mod libraries;
mod sandbox;
mod scratch;
mod trial;
mod verdict;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;
use rayon::prelude::*;

use crate::terminal;
use crate::workspace::{Workspace, created};
pub use compiler::{ALLOWED_BY_TESTS, Build, Compiler, Job};
pub use interrupt::tidy_up_on_interrupt;
pub use scratch::with_folder;
use trial::Trial;
pub use trial::{Answer, Purpose, program_at};
pub use verdict::{Outcome, Verdict, is_unfinished};

/// How often progress is reported where there is no progress bar.
const ANSWERS_PER_NOTE: u64 = 25;

/// Says what confinement lacks on this computer, and fails if it cannot confine files.
pub fn require_a_sandbox() -> Result<()> {
    let Some(gaps) = sandbox::gaps() else {
        bail!(
            "this computer cannot keep students' code away from your files.\n\
             That takes Linux 6.2 or later, with Landlock enabled. On Windows use WSL 2, and on \
             macOS a Linux virtual machine.\n\
             To run their code with your own permissions anyway, add --no-sandbox."
        );
    };
    if !gaps.is_empty() {
        terminal::note(format_args!(
            "Students' code is kept away from your files. But with this version of Linux it can \
             still {}.",
            gaps.join(", and ")
        ));
    }
    Ok(())
}

/// Tests answers on every core.
pub fn check(workspace: &Workspace, answers: &[Answer]) -> Result<Vec<Verdict>> {
    if answers.is_empty() {
        return Ok(Vec::new());
    }
    with_folder(workspace, |scratch| {
        let bar = match answers {
            [one] => terminal::spinner(&format!("Checking {}", one.exercise.name)),
            _ => terminal::bar("Testing", answers.len()),
        };
        let compiler = &Compiler::new(workspace)?;
        let try_one = |(index, answer): (usize, &Answer)| {
            let trial = Trial::of(compiler, answer, &scratch.join(index.to_string()));
            bar.inc(1);
            let (done, all) = (bar.position(), answers.len());
            if bar.is_hidden() && done.is_multiple_of(ANSWERS_PER_NOTE) {
                terminal::note(format_args!("Tested {done} of {all}."));
            }
            trial
        };
        let trials: Result<Vec<Trial>> = answers.par_iter().enumerate().map(try_one).collect();
        let settle = |(trial, answer): (Trial, &Answer)| match trial.is_in_doubt {
            true => try_again(compiler, answer, &scratch.join("again")),
            false => Ok(trial.verdict),
        };
        trials?.into_iter().zip(answers).map(settle).collect()
    })
}

/// Blames `answer` only if it fails again, alone, on a machine that works before and after.
fn try_again(compiler: &Compiler, answer: &Answer, folder: &Path) -> Result<Verdict> {
    let exercise = answer.exercise;
    let starter = Answer::of(exercise, &exercise.starter, Purpose::Grade);
    let check_the_machine = || match Trial::of(compiler, &starter, folder)? {
        trial if trial.is_in_doubt => bail!(
            "there is no verdict, because even the starter of {} cannot be tested here.\n\
             The fault is in this computer or this copy of the course, not in an answer:\n{}",
            exercise.name,
            trial.verdict.text.trim_end()
        ),
        _ => Ok(()),
    };
    check_the_machine()?;
    let trial = Trial::of(compiler, answer, folder)?;
    if trial.is_in_doubt {
        check_the_machine()?;
    }
    Ok(trial.verdict)
}

/// The compiler, once its libraries are up to date.
pub fn compiler(workspace: &Workspace) -> Result<Compiler<'_>> {
    let _spinner = terminal::spinner("Compiling");
    interrupt::delayed(|| Compiler::new(workspace))
}

/// Compiles `file` from the exercise's folder, with the learner's answer, into a program that is
/// kept. Gives the program and its warnings, or else the verdict on the answer.
pub fn compile_in_place(
    compiler: &Compiler,
    exercise: &Exercise,
    file: &str,
    flags: &[&str],
) -> Result<Result<(PathBuf, Vec<Diagnostic>), Verdict>> {
    let workspace = compiler.workspace;
    let build = with_folder(workspace, |_| {
        let _spinner = terminal::spinner(&format!("Compiling {}", exercise.name));
        compiler.compile(&Job {
            root: &workspace.root,
            file: &format!("{}/{file}", exercise.folder()),
            name: &exercise.name,
            out: &created(workspace.scratch()?.join("programs"))?,
            flags,
        })
    })?;
    if let Some(program) = build.program {
        return Ok(Ok((program, build.warnings)));
    }
    // A whole check can tell whether the file's encoding or the machine is to blame.
    let verdict = check(workspace, &[Answer::in_place(exercise, Purpose::Progress)])?.remove(0);
    Ok(Err(match verdict.report.tests.is_empty() {
        true => verdict,
        false => Verdict::of_failed(workspace, exercise, &workspace.answer(exercise), build),
    }))
}
