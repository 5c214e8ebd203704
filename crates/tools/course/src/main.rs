//! `cargo course`: guides a learner through the exercises, and checks and grades answers.

mod cargo;
mod commands;
mod progress;
mod runner;
mod terminal;
mod workspace;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use commands::{
    check, debug, edition, grade, hand_in, help, race, replay, reset, run, self_check, status,
    watch,
};
use workspace::{DEFAULT_TIME_LIMIT, Workspace};

/// Your guide through the exercises. With no command, it shows your progress and what is next.
#[derive(Parser)]
#[command(bin_name = "cargo course")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Stop any one compilation or test after this long
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = DEFAULT_TIME_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    time_limit: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Test an exercise
    Check {
        /// The exercise [default: the first that is unsolved]
        name: Option<String>,
    },
    /// Test an exercise each time you save it, and move on when it passes
    Watch {
        /// The exercise to start with [default: the first that is unsolved]
        name: Option<String>,
    },
    /// Call your function once, and show what it prints and returns
    Run(run::Call),
    /// Step through an answer, or any program of one file, with its variables and grids
    Replay(replay::Options),
    /// Call your function once, in a debugger
    Debug(run::Call),
    /// Race your answer to your_design against the three designs, in a release build
    Race,
    /// Show one more hint
    Hint {
        /// The exercise [default: the first that is unsolved]
        name: Option<String>,
    },
    /// Show the model answer
    Solution {
        /// The exercise
        name: String,
        /// Do not ask first, even if it is unsolved
        #[arg(long, short)]
        yes: bool,
    },
    /// Start an exercise again, keeping a backup of your version
    Reset {
        /// The exercise
        #[arg(required_unless_present = "all")]
        name: Option<String>,
        /// Start every exercise again
        #[arg(long, conflicts_with = "name")]
        all: bool,
    },
    /// List the exercises
    List {
        /// Print each one's name, chapter, kind, file and solution as JSON
        #[arg(long)]
        json: bool,
    },
    /// Put your answers in one zip, to hand in
    HandIn(hand_in::Options),
    /// For instructors: write a copy of the course for students, without the model answers
    Edition(edition::Options),
    /// For instructors: grade what students hand in
    Grade(grade::Options),
    /// For authors: test the exercises' tests on the answers in the key
    SelfCheck(self_check::Options),
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    match terminal::is_closed_pipe(&error) {
        true => ExitCode::SUCCESS,
        false => terminal::complain(&error).0.into(),
    }
}

fn run(
    Arguments {
        command,
        time_limit,
    }: Arguments,
) -> Result<()> {
    runner::tidy_up_on_interrupt();
    let confines = matches!(&command, Some(Command::Grade(it)) if !it.no_sandbox);
    let workspace = &Workspace::open(Duration::from_secs(time_limit), confines)?;
    let Some(command) = command else {
        return status::summary(workspace);
    };
    match command {
        Command::Run(call) if call.help => explain(workspace, &call, "run"),
        Command::Debug(call) if call.help => explain(workspace, &call, "debug"),
        Command::Replay(it) if it.call.help => explain(workspace, &it.call, "replay"),
        Command::Check { name } => check::run(workspace, name.as_deref()),
        Command::Watch { name } => watch::run(workspace, name.as_deref()),
        Command::Hint { name } => help::hint(workspace, name.as_deref()),
        Command::Solution { name, yes } => help::solution(workspace, &name, yes),
        Command::Run(call) => run::run(workspace, &call),
        Command::Replay(options) => replay::run(workspace, &options),
        Command::Debug(call) => debug::run(workspace, &call),
        Command::Race => race::run(workspace),
        Command::Reset { name, .. } => reset::run(workspace, name.as_deref()),
        Command::List { json: false } => status::list(workspace, None),
        Command::List { json: true } => status::list_as_json(workspace),
        Command::HandIn(options) => hand_in::run(workspace, &options),
        Command::Edition(options) => edition::run(workspace, &options),
        Command::Grade(options) => grade::run(workspace, &options),
        Command::SelfCheck(options) => self_check::run(workspace, &options),
    }
}

/// Prints a command's help, and then an example of the named exercise's input.
fn explain(workspace: &Workspace, call: &run::Call, command: &str) -> Result<()> {
    let mut all = Arguments::command();
    all.build();
    if let Some(command) = all.find_subcommand_mut(command) {
        terminal::say!("{}", command.render_help().ansi())?;
    }
    call.show_examples(workspace)
}
