//! `cargo course race`: the learner's own design against the course's three.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use course_catalog::Exercise;
use exercise_kit::process::{self, Next};
use queens_program::printable;

use super::show;
use crate::cargo;
use crate::progress::Progress;
use crate::runner::{self, Build, Outcome, Verdict};
use crate::terminal::{self, BAD, Exit, say};
use crate::workspace::{Workspace, created};

const EXERCISE: &str = "your_design";
const PROGRAM: [&str; 3] = ["--release", "--package=design-race", "--features=answer"];
/// The long way round, by which a panic names the answer's file.
const PACKAGE_TO_ROOT: &str = "crates/tools/design-race/../../../";
/// Room for a panic's message. An answer that prints more is stopped.
const MOST_LINES: usize = 10;

pub fn run(workspace: &Workspace) -> Result<()> {
    let exercise = workspace.find(EXERCISE)?;
    let verdict = Progress::new(workspace)?.check(exercise)?;
    if verdict.outcome != Outcome::Passed {
        show::verdict(workspace, exercise, &verdict)?;
        let file = exercise.file();
        say!("There is no race until it passes. Your design is in {file}")?;
        bail!(Exit::FAILED);
    }
    let results = runner::with_folder(workspace, |folder| {
        race(workspace, &compile(workspace, exercise)?, folder)
    })?;
    let (Ok(text) | Err(text)) = &results;
    say!("{}", text.trim_end())?;
    if results.is_err() {
        say!("\n{BAD}The race has no result.{BAD:#}")?;
        bail!(Exit::FAILED);
    }
    Ok(())
}

fn compile(workspace: &Workspace, exercise: &Exercise) -> Result<PathBuf> {
    // Cargo goes by dates, and would overlook an answer that was copied in with an old one.
    let main = workspace.root.join(exercise.folder()).join("race.rs");
    let main = File::options().write(true).open(main)?;
    main.set_modified(SystemTime::now())?;
    let spinner = terminal::spinner("Compiling a release build");
    let mut built = cargo::build(&workspace.root, &PROGRAM)?;
    drop(spinner);
    if let Some(program) = built.artifacts.pop().and_then(|it| it.executable) {
        return Ok(program.into());
    }
    let (mut build, log) = (Build::default(), built.log.trim_end());
    built.diagnostics.into_iter().for_each(|it| build.add(it));
    ensure!(build.code_is_at_fault(), "cannot build the race:\n{log}");
    let verdict = Verdict::of_failed(workspace, exercise, &workspace.answer(exercise), build);
    Err(show::give_up(workspace, exercise, &verdict))
}

/// Gives the results, or else what the answer did to spoil them.
fn race(workspace: &Workspace, program: &Path, folder: &Path) -> Result<Result<String, String>> {
    let last_times = workspace.learners_folder("race")?.join("last-times");
    let _spinner = terminal::spinner("Racing");
    let mut command = Command::new(program);
    command.args([folder, &last_times]).stdin(Stdio::null());
    command.env("RUST_BACKTRACE", "0");
    command.current_dir(created(folder.join("empty"))?);
    let mut printed = Vec::new();
    let ended = process::run(command, None, workspace.time_limit, &mut |line| {
        let line = String::from_utf8_lossy(line).replace(PACKAGE_TO_ROOT, "");
        if !line.starts_with("note: run with `RUST_BACKTRACE") {
            let start = String::from_iter(line.trim_end().chars().take(200));
            printed.push(format!("  | {}\n", printable(&start)));
        }
        match printed.len() {
            0..=MOST_LINES => Next::Continue,
            _ => Next::Stop,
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
    Ok(Err(terminal::wrapped(&trouble)
        + "\n\n"
        + &printed.concat()))
}
