//! `cargo course hint` and `cargo course solution`: help for someone who is stuck.

use std::{fs, io};

use anyhow::{Context, Result, bail};

use super::show;
use crate::progress::Progress;
use crate::terminal::{self, Exit, STRONG, say};
use crate::workspace::{Workspace, write_file};

/// Shows the hints given so far, and one more.
pub fn hint(workspace: &Workspace, name: Option<&str>) -> Result<()> {
    let Some(exercise) = Progress::new(workspace)?.named_or_next(name)? else {
        return Ok(show::next(None)?);
    };
    let (name, hints) = (&exercise.name, &exercise.about.hints);
    let tally = workspace.learners_folder("hints")?.join(name);
    let given = fs::read_to_string(&tally).unwrap_or_default();
    let giving = given.parse().unwrap_or(0_usize).saturating_add(1);
    let giving = giving.min(hints.len());
    write_file(&tally, giving.to_string())?;

    for (number, hint) in (1..=giving).zip(hints) {
        let heading = format!("Hint {number} of {} for {name}", hints.len());
        let hint = terminal::wrapped(hint.trim());
        say!("{STRONG}{heading}{STRONG:#}\n{hint}\n")?;
    }
    if giving < hints.len() {
        say!("For another: cargo course hint {name}")?;
    } else if workspace.has_solution(exercise) {
        say!("There are no more hints. For the model answer: cargo course solution {name}")?;
    } else {
        say!("There are no more hints.")?;
    }
    Ok(())
}

/// Shows the model answer, unless the learner thinks better of it.
pub fn solution(workspace: &Workspace, name: &str, without_asking: bool) -> Result<()> {
    let exercise = workspace.find(name)?;
    let instead = format!("For a hint instead: cargo course hint {name}");
    if !workspace.has_solution(exercise) {
        // In a student edition, this is no fault of anyone's.
        terminal::note(format_args!(
            "This copy of the course comes without the model answer to {name}, so that the work \
             is yours.\n{instead}"
        ));
        bail!(Exit::UNUSABLE);
    }
    if !without_asking && !Progress::new(workspace)?.state(exercise)?.is_solved() {
        terminal::note(format_args!(
            "You have not solved {name} yet. Show the model answer anyway? [y/N]"
        ));
        let reply = io::stdin().lines().next().transpose();
        let reply = reply.context("cannot read your reply")?.unwrap_or_default();
        if !["y", "yes"].contains(&reply.trim().to_lowercase().as_str()) {
            terminal::note(format_args!("Not shown. {instead}"));
            bail!(Exit::FAILED);
        }
    }
    let show = |heading: &str, path: &str| -> Result<()> {
        terminal::note(format_args!("{heading}{STRONG}{path}{STRONG:#}\n"));
        Ok(say!("{}", workspace.text(path)?.trim_end())?)
    };
    show("", &exercise.solution())?;
    if workspace.root.join(exercise.rival()).exists() {
        show("\nWith another representation: ", &exercise.rival())?;
    }
    Ok(())
}
