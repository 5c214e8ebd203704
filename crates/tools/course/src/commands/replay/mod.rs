//! `cargo course replay`: the learner's own code, a step at a time.
//!
//! The steps come from an instrumented copy. A verdict always comes from the real file.

mod ending;
mod exercise;
mod instrument;
mod page;
mod program;
mod studio;
mod text;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use course_catalog::Exercise;
use replay_probe::steps::{self, Step};
use serde::{Serialize, Serializer, ser::Error};

use super::run::{Call, harmless};
use crate::terminal::{note, say};
use crate::workspace::Workspace;
use ending::Ending;

const USAGE: &str = "cargo course replay [OPTIONS] NAME [INPUT]...
       cargo course replay [OPTIONS] FILE.rs [-- ARGUMENTS]...";

#[derive(clap::Args, Default)]
#[command(disable_help_flag = true)]
#[command(override_usage = USAGE)]
pub struct Options {
    #[command(flatten)]
    pub call: Call,
    /// Print the page's path, and do not open it
    #[arg(long)]
    no_open: bool,
    /// List the steps in the terminal instead
    #[arg(long)]
    text: bool,
    /// Print the recording as JSON instead
    #[arg(long, conflicts_with = "text")]
    json: bool,
}

/// The `Replay` of `book/theme/replay/run.js`.
#[derive(Serialize)]
struct Replay {
    name: String,
    file: String,
    source: Vec<String>,
    /// What was run, laid out for a terminal.
    input: String,
    #[serde(serialize_with = "quickly")]
    steps: Vec<Step>,
    ending: Ending,
}

fn quickly<S: Serializer>(steps: &[Step], to: S) -> Result<S::Ok, S::Error> {
    steps::to_json(steps)
        .map_err(S::Error::custom)?
        .serialize(to)
}

/// Returns whether the code compiled. A wrong answer makes as good a replay as a right one.
pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let call = &options.call;
    let name = call.name.as_deref().unwrap_or_default();
    let is_a_file = Path::new(name).extension().is_some_and(|it| it == "rs");
    let recorded = match (is_a_file, call.wants_help()) {
        (true, true) => return Ok(true),
        (true, false) => program::record(workspace, Path::new(name), &call.input)?,
        (false, _) => exercise::record(workspace, call)?,
    };
    match recorded {
        Recorded::Replay(replay) => show(workspace, &replay, options)?,
        Recorded::Nothing(why) => say!("There is nothing to replay: {why}")?,
        Recorded::NotCompiled => return Ok(call.wants_help()),
    }
    Ok(true)
}

enum Recorded {
    Replay(Box<Replay>),
    /// The reason, to follow a colon.
    Nothing(String),
    /// The compiler's errors, or the help, have been shown.
    NotCompiled,
}

/// Opens the replay that the exercise gets when no input is given.
pub fn open(workspace: &Workspace, exercise: &Exercise) -> Result<()> {
    let call = Call::of(exercise);
    run(
        workspace,
        &Options {
            call,
            ..Options::default()
        },
    )
    .map(drop)
}

fn show(workspace: &Workspace, replay: &Replay, options: &Options) -> Result<()> {
    if options.text {
        return Ok(say!("{}", harmless(&text::render(replay)))?);
    }
    if options.json {
        return Ok(say!("{}", serde_json::to_string(replay)?)?);
    }
    let path = workspace
        .scratch()?
        .join(format!("replay-{}.html", replay.name));
    fs::write(&path, page::render(replay)?)
        .with_context(|| format!("cannot write {}", path.display()))?;
    say!("{}", path.display())?;
    if options.no_open {
        return Ok(());
    }
    let opened = match env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => open::with_detached(&path, browser),
        _ => open::that_detached(&path),
    };
    note(match opened {
        Ok(()) => "If no browser shows that file, open it yourself, or add --text.",
        Err(_) => "No browser would open. Open that file yourself, or add --text.",
    });
    Ok(())
}
