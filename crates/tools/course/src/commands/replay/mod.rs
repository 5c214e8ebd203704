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

use std::env;
use std::path::Path;

use anyhow::Result;

use super::run::Call;
use crate::terminal::{harmless, note, say};
use crate::workspace::{Workspace, write_file};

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

impl From<Call> for Options {
    fn from(call: Call) -> Self {
        Self {
            call,
            ..Self::default()
        }
    }
}

/// A wrong answer makes as good a replay as a right one.
pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let call = &options.call;
    let replay = match call.is_of_a_file() {
        true => program::record(workspace, Path::new(&call.name), &call.input)?,
        false => exercise::record(workspace, call)?,
    };
    if options.text {
        return Ok(say!("{}", harmless(&text::render(&replay)))?);
    }
    if options.json {
        return Ok(say!("{}", serde_json::to_string(&replay)?)?);
    }
    let file = format!("replay-{}.html", replay.name);
    let path = workspace.scratch()?.join(file);
    write_file(&path, page::render(&replay)?)?;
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
