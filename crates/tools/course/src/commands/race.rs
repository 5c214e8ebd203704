//! `cargo course race`: the learner's own design against the course's three.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use anyhow::{Result, ensure};
use course_catalog::Exercise;
use exercise_kit::process::{self, Next};
use queens_program::printable;

use super::show;
use crate::cargo;
use crate::progress::Progress;
use crate::runner::{self, Build, Outcome, Verdict};
use crate::terminal::{self, BAD, say};
use crate::workspace::{Workspace, created};

const EXERCISE: &str = "your_design";
const PROGRAM: [&str; 3] = ["--release", "--package=design-race", "--features=answer"];
/// The long way round, by which a panic names the answer's file.
const PACKAGE_TO_ROOT: &str = "crates/tools/design-race/../../../";
/// Room for a panic's message. An answer that prints more is stopped.
const MOST_LINES: usize = 10;

/// Returns whether the race was run to its end.
pub fn run(workspace: &Workspace) -> Result<bool> {
    let exercise = workspace.find(EXERCISE)?;
    let verdict = Progress::new(workspace)?.check(exercise)?;
    let built = match verdict.outcome {
        Outcome::Passed => {
            // Cargo goes by dates, and would overlook an answer that was copied in with an old one.
            let main = workspace.root.join(exercise.folder()).join("race.rs");
            File::options()
                .write(true)
                .open(main)?
                .set_modified(SystemTime::now())?;
            runner::with_folder(workspace, |_| compile(workspace, exercise))?
        }
        _ => Err(verdict),
    };
    let program = match built {
        Ok(program) => program,
        Err(verdict) => {
            show::verdict(workspace, exercise, &verdict)?;
            say!(
                "There is no race until it passes. Your design is in {}",
                exercise.file()
            )?;
            return Ok(false);
        }
    };
    let spinner = terminal::spinner("Racing");
    let results = runner::with_folder(workspace, |folder| race(workspace, &program, folder))?;
    drop(spinner);
    match &results {
        Ok(results) => say!("{}", results.trim_end())?,
        Err(trouble) => say!(
            "{}\n\n{BAD}The race has no result.{BAD:#}",
            trouble.trim_end()
        )?,
    }
    Ok(results.is_ok())
}

/// Gives the program, or else the verdict on the answer in it.
fn compile(workspace: &Workspace, exercise: &Exercise) -> Result<Result<PathBuf, Verdict>> {
    let _spinner = terminal::spinner("Compiling a release build");
    let mut built = cargo::build(&workspace.root, &PROGRAM)?;
    if let Some(program) = built.artifacts.pop().and_then(|it| it.executable) {
        return Ok(Ok(program.into()));
    }
    let mut build = Build::default();
    built.diagnostics.into_iter().for_each(|it| build.add(it));
    ensure!(
        build.code_is_at_fault(),
        "cargo cannot build the race:\n{}",
        built.log.trim_end()
    );
    Ok(Err(Verdict::of_failed(
        workspace,
        exercise,
        &workspace.answer(exercise),
        build,
    )))
}

/// Gives the results, or else what the answer did to spoil them.
fn race(workspace: &Workspace, program: &Path, folder: &Path) -> Result<Result<String, String>> {
    let last_times = workspace.learners_folder("race")?.join("last-times");
    let mut command = Command::new(program);
    command
        .arg(folder)
        .arg(last_times)
        .env("RUST_BACKTRACE", "0");
    command
        .current_dir(created(folder.join("empty"))?)
        .stdin(Stdio::null());
    let mut printed = Vec::new();
    let ended = process::run(command, None, workspace.time_limit, &mut |line| {
        let line = String::from_utf8_lossy(line).replace(PACKAGE_TO_ROOT, "");
        if !line.starts_with("note: run with `RUST_BACKTRACE") {
            let start = String::from_iter(line.trim_end().chars().take(200));
            printed.push(format!("  | {}\n", printable(&start)));
        }
        if printed.len() > MOST_LINES {
            Next::Stop
        } else {
            Next::Continue
        }
    })?;
    let read = |file| fs::read_to_string(folder.join(file)).ok();
    let told = read("race").unwrap_or_default();
    let prints =
        "Your design prints, and the race would only time the printing. Take out its prints.";
    let trouble = match (ended, read("results"), read("wrong")) {
        (_, Some(results), _) if printed.is_empty() => return Ok(Ok(results)),
        (_, Some(_), _) => prints.to_owned(),
        _ if printed.len() > MOST_LINES => prints.to_owned(),
        (_, _, Some(wrong)) => format!("{wrong} {told}"),
        (Some(status), ..) => format!("Your design ended the program early, with {status}. {told}"),
        (None, ..) => format!(
            "Your design was still running after {} seconds, so it was stopped. {told} \
             Look for a loop that never ends, or allow more with --time-limit SECONDS",
            workspace.time_limit.as_secs()
        ),
    };
    Ok(Err(format!(
        "{}\n\n{}",
        terminal::wrapped(&trouble),
        printed.concat()
    )))
}
