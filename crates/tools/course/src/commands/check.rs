//! `cargo course check`.

use anyhow::Result;
use course_catalog::Exercise;

use super::{lessons, show};
use crate::progress::{Progress, State};
use crate::runner::Outcome;
use crate::terminal::say;
use crate::workspace::Workspace;

/// Returns whether all that was checked passed.
pub fn run(workspace: &Workspace, name: Option<&str>) -> Result<bool> {
    let progress = Progress::new(workspace)?;
    let Some(name) = name else {
        return from_the_first_unsolved(workspace, &progress);
    };
    let exercise = workspace.find(name)?;
    let passed = check(workspace, &progress, exercise)?;
    if passed {
        say!("")?;
        show::next(progress.next_after(exercise)?)?;
    }
    Ok(passed)
}

/// Someone who has just solved an exercise wants to hear so, not that the next one fails.
fn from_the_first_unsolved(workspace: &Workspace, progress: &Progress) -> Result<bool> {
    let mut good_news = false;
    for exercise in progress.route() {
        match progress.known(exercise)? {
            Some(state) if state.is_solved() => continue,
            Some(State::Untouched) if good_news => {
                show::next(Some(exercise))?;
                return Ok(true);
            }
            _ if !check(workspace, progress, exercise)? => return Ok(false),
            _ => good_news = true,
        }
        say!("")?;
    }
    show::next(None)?;
    Ok(true)
}

fn check(workspace: &Workspace, progress: &Progress, exercise: &Exercise) -> Result<bool> {
    let verdict = progress.check(exercise)?;
    show::verdict(workspace, exercise, &verdict)?;
    lessons::after(workspace, exercise, &verdict)?;
    Ok(verdict.outcome == Outcome::Passed)
}
