//! `cargo course check`.

use anyhow::{Result, ensure};
use course_catalog::Exercise;

use super::{lessons, show};
use crate::progress::{Progress, State};
use crate::runner::Outcome;
use crate::terminal::{Exit, say};
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, name: Option<&str>) -> Result<()> {
    let progress = Progress::new(workspace)?;
    if let Some(name) = name {
        let exercise = workspace.find(name)?;
        check(workspace, &progress, exercise)?;
        return Ok(show::next(progress.next_after(exercise)?)?);
    }
    // Someone who has just solved an exercise wants to hear so, not that the next one fails.
    let mut has_good_news = false;
    for exercise in progress.route() {
        match progress.known(exercise)? {
            Some(state) if state.is_solved() => continue,
            Some(State::Untouched) if has_good_news => return Ok(show::next(Some(exercise))?),
            _ => check(workspace, &progress, exercise)?,
        }
        has_good_news = true;
    }
    Ok(show::next(None)?)
}

fn check(workspace: &Workspace, progress: &Progress, exercise: &Exercise) -> Result<()> {
    let verdict = progress.check(exercise)?;
    show::verdict(workspace, exercise, &verdict)?;
    lessons::after(workspace, exercise, &verdict)?;
    ensure!(verdict.outcome == Outcome::Passed, Exit::FAILED);
    Ok(say!("")?)
}
