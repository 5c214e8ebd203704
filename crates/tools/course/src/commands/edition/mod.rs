//! `cargo course edition`: a copy of the course for students.

mod files;
mod folder;
mod pages;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use queens_program::printable;

use crate::terminal::{self, STRONG, counted, say};
use crate::workspace::Workspace;

#[derive(Args)]
pub struct Options {
    /// A folder outside the course: new, empty, or an earlier edition to update
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Include this chapter's exercises. May be repeated [default: all]
    #[arg(long, value_name = "N")]
    chapter: Vec<u32>,
}

const WHAT_IT_CANNOT_HIDE: &str = "\
    It has no model answers, wrong answers, answer sheets or teaching notes. But it cannot hide \
    everything: the original course is public, with its key; the book and the chapters' crates \
    show each step; and an exercise's test works out the right results. A pass does not show who \
    wrote an answer.";

pub fn run(workspace: &Workspace, Options { folder, chapter }: &Options) -> Result<()> {
    let asked = workspace.assignment(chapter, &[])?;
    let earlier = folder::earlier_edition(folder, &workspace.root)?;
    // Students may have answered the earlier edition's exercises, so those stay.
    let chosen = Vec::from_iter(workspace.exercises.iter().filter(|exercise| {
        asked.iter().any(|it| it.name == exercise.name) || folder.join(exercise.file()).exists()
    }));
    // All is read first, so that a fault in the course leaves no half of an edition.
    let (files, strays) = files::of(workspace, &chosen)?;
    let done = match earlier.len() {
        0 => "Wrote a student edition",
        _ => "Updated the student edition",
    };
    let edited = folder::write(folder, earlier, &files)?;
    let (shown, exercises) = (folder.display(), counted(chosen.len(), "exercise"));
    say!("{done} in {STRONG}{shown}{STRONG:#}, with the whole book and {exercises}.")?;
    for path in strays.iter().map(|it| printable(it)) {
        say!("  Left out, since no test uses it: {path}")?;
    }
    for path in edited.iter().map(|it| printable(it)) {
        say!("  Not replaced, since it may have been edited there: {path}")?;
    }
    Ok(say!("\n{}", terminal::wrapped(WHAT_IT_CANNOT_HIDE))?)
}
