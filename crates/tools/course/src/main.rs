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
    Grade {
        #[command(flatten)]
        options: grade::Options,
        /// Run students' code with your own permissions, where it cannot be confined
        #[arg(long)]
        no_sandbox: bool,
    },
    /// For authors: test the exercises' tests on the answers in the key
    SelfCheck(self_check::Options),
}

/// The exit status for input that we cannot use.
const UNUSABLE: u8 = 2;

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        if terminal::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        terminal::complain(&error);
        UNUSABLE.into()
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    runner::tidy_up_on_interrupt();
    let confines =
        matches!(arguments.command, Some(Command::Grade { no_sandbox, .. }) if !no_sandbox);
    let workspace = &Workspace::open(Duration::from_secs(arguments.time_limit), confines)?;
    let done = |()| ExitCode::SUCCESS;
    let unless = |status: u8| {
        move |went_well| {
            if went_well {
                ExitCode::SUCCESS
            } else {
                status.into()
            }
        }
    };
    match arguments.command {
        None => status::summary(workspace).map(done),
        Some(Command::Check { name }) => check::run(workspace, name.as_deref()).map(unless(1)),
        Some(Command::Watch { name }) => watch::run(workspace, name.as_deref()).map(done),
        Some(Command::Hint { name }) => help::hint(workspace, name.as_deref()).map(done),
        Some(Command::Solution { name, .. }) if !workspace.has_solution(workspace.find(&name)?) => {
            help::no_solution(&name);
            Ok(UNUSABLE.into())
        }
        Some(Command::Solution { name, yes }) => {
            help::solution(workspace, &name, yes).map(unless(1))
        }
        Some(Command::Run(call)) if explained(&call, "run")? => Ok(ExitCode::SUCCESS),
        Some(Command::Run(call)) => match call.whole_program(workspace)? {
            Some(exercise) if !call.has_input() => run::whole::run(workspace, exercise),
            _ => run::run(workspace, &call).map(unless(1)),
        },
        Some(Command::Race) => race::run(workspace).map(unless(1)),
        Some(Command::Replay(it)) if explained(&it.call, "replay")? => Ok(ExitCode::SUCCESS),
        Some(Command::Replay(options)) => replay::run(workspace, &options).map(unless(1)),
        Some(Command::Debug(call)) if explained(&call, "debug")? => Ok(ExitCode::SUCCESS),
        Some(Command::Debug(call)) => debug::run(workspace, &call).map(unless(1)),
        Some(Command::Reset { name: None, .. }) => reset::all(workspace).map(done),
        Some(Command::Reset {
            name: Some(name), ..
        }) => reset::one(workspace, workspace.find(&name)?).map(done),
        Some(Command::List { json: false }) => status::list(workspace, None).map(done),
        Some(Command::List { json: true }) => status::list_as_json(workspace).map(done),
        Some(Command::HandIn(options)) => hand_in::run(workspace, &options).map(done),
        Some(Command::Edition(options)) => edition::run(workspace, &options).map(done),
        Some(Command::Grade { options, .. }) => {
            grade::run(workspace, &options).map(unless(UNUSABLE))
        }
        Some(Command::SelfCheck(options)) => self_check::run(workspace, &options).map(unless(1)),
    }
}

/// Prints a command's help if it was asked for, and returns whether that is all. With an exercise's
/// name, an example of its input is still to come.
fn explained(call: &run::Call, command: &str) -> Result<bool> {
    let mut all = Arguments::command();
    all.build();
    if let (true, Some(command)) = (call.wants_help(), all.find_subcommand_mut(command)) {
        terminal::say!("{}", command.render_help().ansi())?;
    }
    Ok(!call.has_name())
}
