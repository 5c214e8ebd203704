//! `cargo course grade`: students' answers against this copy's tests.

mod feedback;
pub mod hand_ins;
pub mod marks;
mod sheet;
mod summary;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use queens_program::printable;

use crate::terminal::{self, Exit, counted, say};
use crate::workspace::{self, Workspace};
use hand_ins::HandIn;

#[derive(Args)]
pub struct Options {
    /// What each student handed in: a zip or a folder. `*` and `?` work in any shell
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// PATH holds a whole class, as a download from Canvas or Moodle does
    #[arg(long)]
    class: bool,
    /// Grade this chapter's exercises. May be repeated [default: all]
    #[arg(long, value_name = "N")]
    chapter: Vec<u32>,
    /// Grade this exercise. May be repeated
    #[arg(long, value_name = "NAME")]
    exercise: Vec<String>,
    /// How to write the grades [default: by the ending of --out, or else table]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the grades to this file, in UTF-8
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write each student's reports to a file in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Run students' code with your own permissions, where it cannot be confined
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

/// Grades everyone, and fails if any of their work could not be found.
pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let assignment = workspace.assignment(&options.chapter, &options.exercise)?;
    let ending = (options.out.as_ref()).and_then(|out| out.extension()?.to_str());
    let ending = ending.unwrap_or_default().to_lowercase();
    ensure!(
        ending != "zip" && ending != "rs",
        "--out would overwrite what may be a hand-in"
    );
    let format = options.format.or(Format::from_str(&ending, true).ok());
    let (hand_ins, all_placed) = collect(workspace, options)?;
    ensure!(!hand_ins.is_empty(), Exit::UNUSABLE);
    // Better to fail now than after the tests.
    let cannot_write = |out: &Path| format!("cannot write {}", out.display());
    let feedback = options.feedback.clone().map(workspace::created);
    let feedback = feedback.transpose()?;
    if let Some(out) = &options.out {
        let opened = File::options().append(true).create(true).open(out);
        opened.with_context(|| cannot_write(out))?;
    }
    let students = marks::of(hand_ins, workspace, &assignment)?;

    let written = (feedback.as_ref()).map(|it| feedback::write(it, &students, &assignment));
    let sheet = match format {
        None | Some(Format::Table) => sheet::table(&students, &assignment),
        Some(Format::Csv) => sheet::csv(&students, &assignment)?,
        Some(Format::Json) => sheet::json(&students)?,
    };
    let sheet = sheet.trim_end();
    match &options.out {
        Some(out) => fs::write(out, format!("{sheet}\n")).with_context(|| cannot_write(out))?,
        None => say!("{sheet}")?,
    }
    let is_a_class = students.len() > 1 || options.class || feedback.is_some();
    let summary = is_a_class.then(|| summary::of(&students, &assignment));
    let advice = summary
        .into_iter()
        .chain([summary::passes_to_read(&students)]);
    for text in advice.filter(|text| !text.is_empty()) {
        match format {
            None | Some(Format::Table) => say!("\n{}", text.trim_end())?,
            Some(_) => terminal::note(format_args!("\n{text}")),
        }
    }
    for student in &students {
        for note in &student.notes {
            remark(Path::new(&student.folder), note);
        }
    }
    let in_doubt = Vec::from_iter(students.iter().filter(|it| it.in_doubt).map(|it| it.who()));
    if !in_doubt.is_empty() {
        let (count, names) = (counted(in_doubt.len(), "hand-in"), in_doubt.join(", "));
        terminal::note(printable(&format!(
            "Look at {count} yourself, since some of the work could not be graded: {names}"
        )));
    }
    written.transpose()?;
    ensure!(all_placed && in_doubt.is_empty(), Exit::UNUSABLE);
    Ok(())
}

/// Every student's hand-in, and whether all the work in a class went to some student.
fn collect(workspace: &Workspace, options: &Options) -> Result<(Vec<HandIn>, bool)> {
    let paths = options.paths.iter().flat_map(|it| hand_ins::expanded(it));
    if !options.class {
        return Ok((paths.map(|path| HandIn::at(&path)).collect(), true));
    }
    let (mut hand_ins, mut all_placed) = (Vec::new(), true);
    for path in paths {
        match hand_ins::class(&path, &workspace.scratch()?) {
            Ok((students, strays)) => {
                hand_ins.extend(students);
                for stray in strays {
                    all_placed &= !hand_ins::could_be_work(&stray);
                    remark(&stray, "It is named for no student, so it is left out.");
                }
            }
            Err(error) => {
                all_placed = false;
                remark(&path, &error.to_string());
            }
        }
    }
    Ok((hand_ins, all_placed))
}

fn remark(path: &Path, words: &str) {
    terminal::note(printable(&format!("{}: {words}", path.display())));
}
