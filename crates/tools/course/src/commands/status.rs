//! `cargo course` and `cargo course list`: where am I?

use anstyle::Style;
use anyhow::Result;
use course_catalog::Kind;
use serde::Serialize;

use super::show;
use crate::progress::{Progress, State};
use crate::terminal::{BAD, GOOD, STRONG, counted, say};
use crate::workspace::Workspace;

/// Progress by chapter, and the next exercise.
pub fn summary(workspace: &Workspace) -> Result<()> {
    let progress = Progress::new(workspace)?;
    let mut all = progress.all()?;
    all.sort_by_key(|(each, _)| each.is_elective());
    let solved_in =
        |some: &[(_, State)]| some.iter().filter(|(_, state)| state.is_solved()).count();
    say!(
        "{STRONG}Chess Challenges{STRONG:#}: {} of {} solved\n",
        solved_in(&all),
        counted(all.len(), "exercise")
    )?;

    let width = all
        .iter()
        .map(|(each, _)| each.chapter_folder.len())
        .max()
        .unwrap_or(0);
    for chapter in all.chunk_by(|(a, _), (b, _)| a.chapter == b.chapter) {
        let marks: String = chapter.iter().map(|&(_, state)| mark(state)).collect();
        let first = chapter[0].0;
        let folder = &first.chapter_folder;
        let aside = if first.is_primer() {
            "  (optional)"
        } else if first.is_elective() {
            "  (elective)"
        } else {
            ""
        };
        say!(
            "  {folder:width$}  {:2} of {:2}  {marks}{aside}",
            solved_in(chapter),
            chapter.len()
        )?;
    }
    say!("\n  # solved   ! started   . not started\n")?;
    let next = progress.next()?;
    show::next(next)?;
    if let [(first, _), ..] = all[..]
        && first.is_primer()
        && all.iter().all(|&(_, state)| state == State::Untouched)
    {
        say!(
            "\nNew to Rust? Start with chapter 0: cargo course watch {}",
            first.name
        )?;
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
    let width = all
        .iter()
        .map(|(each, _)| each.name.len())
        .max()
        .unwrap_or(0);
    for chapter in all.chunk_by(|(a, _), (b, _)| a.chapter == b.chapter) {
        say!("{STRONG}{}{STRONG:#}", chapter[0].0.chapter_folder)?;
        for &(exercise, state) in chapter {
            let (name, about, style) = (&exercise.name, &exercise.about, style(state));
            let state = show::state(state);
            say!(
                "  {name:width$}  {style}{state:13}{style:#}  {:11}  {}",
                about.kind,
                about.title
            )?;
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
    Ok(say!(
        "{}",
        serde_json::to_string_pretty(&entries.collect::<Vec<_>>())?
    )?)
}

fn mark(state: State) -> String {
    let mark = match state {
        State::Untouched => '.',
        _ if state.is_solved() => '#',
        _ => '!',
    };
    format!("{0}{mark}{0:#}", style(state))
}

fn style(state: State) -> Style {
    match state {
        State::Untouched => Style::new(),
        _ if state.is_solved() => GOOD,
        _ => BAD,
    }
}
