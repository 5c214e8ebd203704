//! `cargo course hint` and `cargo course solution`: help for someone who is stuck.

use std::{fs, io};

use anyhow::{Context, Result};

use super::show;
use crate::progress::Progress;
use crate::terminal::{self, STRONG, say};
use crate::workspace::Workspace;

/// Shows the hints given so far, and one more.
pub fn hint(workspace: &Workspace, name: Option<&str>) -> Result<()> {
    let exercise = match name {
        Some(name) => workspace.find(name)?,
        None => match Progress::new(workspace)?.next()? {
            Some(exercise) => exercise,
            None => return Ok(show::next(None)?),
        },
    };
    let (name, hints) = (&exercise.name, &exercise.about.hints);
    let tally = workspace.learners_folder("hints")?.join(name);
    let given: usize = fs::read_to_string(&tally)
        .unwrap_or_default()
        .parse()
        .unwrap_or(0);
    let giving = given.saturating_add(1).min(hints.len());
    fs::write(&tally, giving.to_string())
        .with_context(|| format!("cannot write {}", tally.display()))?;

    for (number, hint) in (1..=giving).zip(hints) {
        let heading = format!("Hint {number} of {} for {name}", hints.len());
        say!(
            "{STRONG}{heading}{STRONG:#}\n{}\n",
            terminal::wrapped(hint.trim())
        )?;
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

/// In a student edition, this is no fault of anyone's.
pub fn no_solution(name: &str) {
    terminal::note(format_args!(
        "This copy of the course comes without the model answer to {name}, so that the work is \
         yours.\nFor a nudge instead: cargo course hint {name}"
    ));
}

/// Shows the model answer. Returns `false` if the learner thinks better of it.
pub fn solution(workspace: &Workspace, name: &str, without_asking: bool) -> Result<bool> {
    let exercise = workspace.find(name)?;
    if !without_asking && !Progress::new(workspace)?.state(exercise)?.is_solved() {
        terminal::note(format_args!(
            "You have not solved {name} yet. Show the model answer anyway? [y/N]"
        ));
        let mut reply = String::new();
        io::stdin()
            .read_line(&mut reply)
            .context("cannot read your reply")?;
        if !["y", "yes"].contains(&reply.trim().to_lowercase().as_str()) {
            terminal::note(format_args!(
                "Not shown. For a nudge instead: cargo course hint {name}"
            ));
            return Ok(false);
        }
    }
    let show = |heading: &str, path: &str| -> Result<()> {
        let text = workspace.read(path)?;
        terminal::note(format_args!("{heading}{STRONG}{path}{STRONG:#}\n"));
        Ok(say!("{}", String::from_utf8_lossy(&text).trim_end())?)
    };
    show("", &exercise.solution())?;
    if workspace.root.join(exercise.rival()).exists() {
        show("\nWith another representation: ", &exercise.rival())?;
    }
    Ok(true)
}
