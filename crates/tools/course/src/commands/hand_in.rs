//! `cargo course hand-in`: the learner's answers, in one zip that `grade` reads.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use queens_program::printable;
use zip::ZipArchive;

use super::grade::hand_ins::{HandIn, entries::zip_of};
use super::grade::marks;
use crate::runner::Outcome;
use crate::terminal::{BAD, GOOD, STRONG, counted, say};
use crate::workspace::Workspace;

#[derive(Args)]
pub struct Options {
    /// The zip to write [default: hand-in.zip, in the course's folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let out = (options.out.clone()).unwrap_or_else(|| workspace.root.join("hand-in.zip"));
    let shown = out.display();
    // Grading goes by the ending.
    let is_zip = (out.extension()).is_some_and(|end| end.eq_ignore_ascii_case("zip"));
    ensure!(
        is_zip,
        "the name after --out must end in .zip, and {shown} does not"
    );
    ensure!(
        !out.exists() || is_a_hand_in(&out).unwrap_or(false),
        "{shown} is not an earlier hand-in, so it is kept. Move it, or name another zip with --out"
    );
    // Starters go in too, so that an exercise that is not started does not look lost.
    let mut files = Vec::new();
    for file in workspace.exercises.iter().map(|exercise| exercise.file()) {
        if workspace.root.join(&file).exists() {
            files.push((file.clone(), workspace.read(&file)?));
        }
    }
    // Written before the tests, so that a computer that cannot run them can still hand in.
    let zip = zip_of(&files)?;
    fs::write(&out, &zip).with_context(|| format!("cannot write {shown}"))?;
    let (size, exercises) = (zip.len().div_ceil(1024), counted(files.len(), "exercise"));
    say!("Wrote {STRONG}{shown}{STRONG:#} ({size} KB).")?;
    say!("It holds your exercise.rs for {exercises}, and nothing else.\n")?;
    receipt(workspace, &out)
}

fn is_a_hand_in(file: &Path) -> Result<bool> {
    let is_answer = |path: &str| path.starts_with("exercises/") && path.ends_with("/exercise.rs");
    let zip = ZipArchive::new(File::open(file)?)?;
    Ok(zip
        .file_names()
        .all(|name| name.is_ok_and(|it| is_answer(&it))))
}

/// Grades the zip itself, just as the instructor will.
fn receipt(workspace: &Workspace, zip: &Path) -> Result<()> {
    let all = Vec::from_iter(&workspace.exercises);
    let student = marks::of(vec![HandIn::at(zip)], workspace, &all)?.remove(0);
    let started = Vec::from_iter(student.exercises.iter().filter(|it| !it.untouched));
    let width = started.iter().map(|it| it.name.len()).max().unwrap_or(0);
    for grade in &started {
        let (style, why) = match (grade.outcome, grade.verdict.summary()) {
            (Outcome::Passed, _) => (GOOD, String::new()),
            (Outcome::NotCompiling, Some(why)) => (BAD, format!(": {}", printable(&why))),
            _ => (BAD, String::new()),
        };
        let (name, outcome) = (grade.name, grade.outcome);
        say!("  {name:width$}  {style}{outcome}{style:#}{why}")?;
    }
    let (passed, untouched) = (student.passed, all.len() - started.len());
    let gap = if started.is_empty() { "" } else { "\n" };
    let all = all.len();
    say!("{gap}{passed} of {all} passed, and {untouched} not started.")?;
    say!("If you change an answer, run this again before you upload the zip.")?;
    Ok(())
}
