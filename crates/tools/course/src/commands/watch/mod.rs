//! `cargo course watch`.

mod keys;
mod saves;

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use course_catalog::Exercise;
use exercise_kit::process::CANCELLED;

use super::run::{self, Call};
use super::{help, lessons, replay, show, status};
use crate::progress::{Progress, State};
use crate::runner::Outcome;
use crate::terminal::{self, say};
use crate::workspace::Workspace;
use keys::{Key, Keyboard};
use saves::Files;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// The advice, the verdict, the keys, and the gaps between.
const ROWS_BELOW_AN_ERROR: usize = 11;

/// Runs until every exercise is solved, or the learner quits.
pub fn run(workspace: &Workspace, name: Option<&str>) -> Result<()> {
    let mut files = Files::new(workspace);
    let Some(mut exercise) = Progress::new(workspace)?.named_or_next(name)? else {
        return Ok(show::next(None)?);
    };
    let mut key = Key::Check;
    // After a pass, a run is still of the answer just written, but a hint is for the next exercise.
    let mut unsolved = exercise;
    loop {
        new_screen()?;
        let done = match key {
            Key::Check => match check(workspace, exercise, &mut files) {
                Ok(None) => return Ok(show::next(None)?),
                next => next.map(|next| unsolved = next.unwrap_or(exercise)),
            },
            Key::Hint => help::hint(workspace, Some(&unsolved.name)),
            Key::Run => run::compared(workspace, exercise, &Call::of(exercise)),
            Key::Replay => replay::run(workspace, &Call::of(exercise).into()),
            Key::List => status::list(workspace, Some(unsolved.chapter)),
            Key::Quit => Ok(()),
        };
        match done {
            // A busy build folder, say, or half of an update. The next save may well work.
            Err(error) if !terminal::is_closed_pipe(&error) => _ = terminal::complain(&error),
            done => done?,
        }
        match Keyboard::is_there() {
            true => say!("\nSave to check.   {}", keys::HELP)?,
            false => say!("\nSave an exercise to check it. Ctrl-C stops watching.")?,
        }
        (exercise, key) = match wait(&mut files, exercise)? {
            (_, Key::Quit) => return Ok(()),
            next => next,
        };
    }
}

/// Returns the exercise to work on now, if any is left.
fn check<'a>(
    workspace: &'a Workspace,
    exercise: &'a Exercise,
    files: &mut Files,
) -> Result<Option<&'a Exercise>> {
    let progress = Progress::new(workspace)?;
    if progress.known(exercise)? == Some(State::Untouched) {
        show::card("", exercise)?;
        say!("")?;
    }
    let verdict = until_a_save(files, || progress.check(exercise));
    if files.has_a_save() {
        // The verdict would be about a file that has changed.
        return Ok(Some(exercise));
    }
    let mut verdict = verdict?;
    if verdict.outcome == Outcome::NotCompiling {
        verdict.text = first_error(&verdict.text, exercise);
    }
    show::verdict(workspace, exercise, &verdict)?;
    lessons::after(workspace, exercise, &verdict)?;
    if verdict.outcome != Outcome::Passed {
        return Ok(Some(exercise));
    }
    say!("")?;
    let next = progress.next_after(exercise)?;
    next.map(|next| show::card("Next: ", next)).transpose()?;
    Ok(next)
}

/// Does `work`, but stops its programs as soon as a file is saved.
fn until_a_save<T: Send>(files: &mut Files, work: impl FnOnce() -> T + Send) -> T {
    let (working, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                CANCELLED.fetch_or(files.has_a_save(), Ordering::SeqCst);
            }
        });
        let _working = working;
        work()
    });
    CANCELLED.store(false, Ordering::SeqCst);
    result
}

/// As much of the first error as leaves its top on the screen.
fn first_error(errors: &str, exercise: &Exercise) -> String {
    let Some((rows, columns)) = console::Term::stdout().size_checked() else {
        return errors.to_owned();
    };
    let mut room = usize::from(rows).saturating_sub(ROWS_BELOW_AN_ERROR).max(1);
    let fits = |line: &&str| {
        let height = console::measure_text_width(line).div_ceil(columns.into());
        room.checked_sub(height).map(|left| room = left).is_some()
    };
    let first = errors.lines().take_while(|line| !line.is_empty());
    let kept = Vec::from_iter(first.take_while(fits)).join("\n");
    let name = &exercise.name;
    match kept.trim_end() == errors.trim_end() {
        true => kept,
        false => format!("{kept}\n(For the rest: cargo course check {name})"),
    }
}

fn new_screen() -> io::Result<()> {
    if io::stdout().is_terminal() && !console::is_dumb() {
        console::Term::stdout().clear_screen()
    } else {
        say!("----")
    }
}

/// Waits for a save, which asks for a check of that exercise, or for a key about the `current` one.
fn wait<'a>(files: &mut Files<'a>, current: &'a Exercise) -> io::Result<(&'a Exercise, Key)> {
    let keyboard = Keyboard::listen();
    // A key that was pressed while we were busy would replace a result before it is read.
    if keyboard.forget_all_but_quit()? {
        return Ok((current, Key::Quit));
    }
    loop {
        if let Some(saved) = files.take_save() {
            return Ok((saved, Key::Check));
        }
        if let Some(key) = keyboard.key(BETWEEN_LOOKS)? {
            return Ok((current, key));
        }
    }
}
