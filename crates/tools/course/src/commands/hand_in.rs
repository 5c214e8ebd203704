//! `cargo course hand-in`: the learner's answers, in one zip that `grade` reads.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::grade::submission;
use super::show;
use crate::progress::{Progress, State};
use crate::terminal::{BAD, GOOD, STRONG, counted, say};
use crate::workspace::Workspace;
use crate::zip;

#[derive(Args)]
pub struct Options {
    /// The zip to write [default: hand-in.zip, in the course's folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let out = (options.out.clone()).unwrap_or_else(|| workspace.root.join("hand-in.zip"));
    // Grading goes by the ending. And a slip must not overwrite an answer.
    ensure!(
        (out.extension()).is_some_and(|end| end.eq_ignore_ascii_case("zip")),
        "the name after --out must end in .zip, and {} does not",
        out.display()
    );
    // Starters go in too, so that an exercise that is not started does not look lost.
    let mut files = Vec::new();
    for file in workspace.exercises.iter().map(|exercise| exercise.file()) {
        if workspace.root.join(&file).exists() {
            let answer = workspace.read(&file)?;
            files.push((file, answer));
        }
    }
    // Written before the tests, so that a computer that cannot run them can still hand in.
    let zip = zip::pack(&files)?;
    fs::write(&out, &zip).with_context(|| format!("cannot write {}", out.display()))?;
    say!(
        "Wrote {STRONG}{}{STRONG:#} ({} KB).\nIt holds your exercise.rs for {}, and nothing else.\n",
        out.display(),
        zip.len().div_ceil(1024),
        counted(files.len(), "exercise")
    )?;
    report(workspace)
}

fn report(workspace: &Workspace) -> Result<()> {
    let all = Progress::new(workspace)?.all()?;
    let width = all.iter().map(|(each, _)| each.name.len()).max();
    let width = width.unwrap_or(0);
    let (mut passed, mut untouched) = (0, all.len());
    for &(exercise, state) in all.iter().filter(|(_, state)| *state != State::Untouched) {
        let answer = workspace.read(&exercise.file()).unwrap_or_default();
        let (is_good, words) = match submission::text(answer) {
            Ok(_) => (state.is_solved(), show::state(state)),
            Err(refusal) => (false, format!("would be refused. {}", refusal.text)),
        };
        let style = if is_good { GOOD } else { BAD };
        say!("  {:width$}  {style}{words}{style:#}", exercise.name)?;
        passed += usize::from(is_good);
        untouched -= 1;
    }
    let gap = if untouched < all.len() { "\n" } else { "" };
    Ok(say!(
        "{gap}{passed} of {} passed, and {untouched} not started.\n\
         If you change an answer, run this again before you upload the zip.",
        all.len()
    )?)
}
