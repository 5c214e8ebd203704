//! `cargo course` and `cargo course list`: where am I?

use anstyle::Style;
use anyhow::Result;
use course_catalog::{About, Kind};
use serde::Serialize;

use super::show;
use crate::progress::{Progress, State};
use crate::terminal::{BAD, GOOD, STRONG, counted, say, widest};
use crate::workspace::Workspace;

/// Progress by chapter, and the next exercise.
pub fn summary(workspace: &Workspace) -> Result<()> {
    let progress = Progress::new(workspace)?;
    let mut all = progress.all()?;
    all.sort_by_key(|(each, _)| each.is_elective());
    let solved_in =
        |some: &[(_, State)]| some.iter().filter(|(_, state)| state.is_solved()).count();
    let (solved, count) = (solved_in(&all), counted(all.len(), "exercise"));
    say!("{STRONG}Chess Challenges{STRONG:#}: {solved} of {count} solved\n")?;

    let width = widest(all.iter().map(|(each, _)| &each.chapter_folder));
    for chapter in all.chunk_by(|(a, _), (b, _)| a.chapter == b.chapter) {
        let marks: String = chapter.iter().map(|&(_, state)| mark(state)).collect();
        let (first, solved, count) = (chapter[0].0, solved_in(chapter), chapter.len());
        let aside = match first {
            _ if first.is_primer() => "  (optional)",
            _ if first.is_elective() => "  (elective)",
            _ => "",
        };
        let folder = &first.chapter_folder;
        say!("  {folder:width$}  {solved:2} of {count:2}  {marks}{aside}")?;
    }
    say!("\n  # solved   ! started   . not started\n")?;
    let next = progress.next()?;
    show::next(next)?;
    if let [(first, _), ..] = all[..]
        && first.is_primer()
        && all.iter().all(|&(_, state)| state == State::Untouched)
    {
        let name = &first.name;
        say!("\nNew to Rust? Start with chapter 0: cargo course watch {name}")?;
    }
    if next.is_some() {
        say!("\nTo check each time you save: cargo course watch")?;
    }
    Ok(())
}

/// Every exercise with its state, or `only` those of one chapter.
pub fn list(workspace: &Workspace, only: Option<u32>) -> Result<()> {
    let mut all = Progress::new(workspace)?.all()?;
    all.retain(|(each, _)| only.is_none_or(|chapter| each.chapter == chapter));
    let width = widest(all.iter().map(|(each, _)| &each.name));
    for chapter in all.chunk_by(|(a, _), (b, _)| a.chapter == b.chapter) {
        say!("{STRONG}{}{STRONG:#}", chapter[0].0.chapter_folder)?;
        for &(exercise, state) in chapter {
            let (name, About { kind, title, .. }) = (&exercise.name, &exercise.about);
            let (_, style, state) = looks_of(state);
            say!("  {name:width$}  {style}{state:13}{style:#}  {kind:11}  {title}")?;
        }
    }
    if only.is_some() {
        say!("\nFor every chapter: cargo course list")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    chapter: u32,
    kind: Kind,
    file: String,
    solution: String,
}

/// Every exercise, for scripts. Tests nothing.
pub fn list_as_json(workspace: &Workspace) -> Result<()> {
    let entries = workspace.exercises.iter().map(|exercise| Entry {
        name: &exercise.name,
        chapter: exercise.chapter,
        kind: exercise.about.kind,
        file: exercise.file(),
        solution: exercise.solution(),
    });
    let json = serde_json::to_string_pretty(&Vec::from_iter(entries))?;
    Ok(say!("{json}")?)
}

fn mark(state: State) -> String {
    let (mark, style, _) = looks_of(state);
    format!("{style}{mark}{style:#}")
}

/// A state as a mark, a colour and words.
fn looks_of(state: State) -> (char, Style, String) {
    match state {
        State::Untouched => ('.', Style::new(), "not started".to_owned()),
        State::Tried(outcome) if state.is_solved() => ('#', GOOD, outcome.to_string()),
        State::Tried(outcome) => ('!', BAD, outcome.to_string()),
    }
}
