//! Starting a program whose flags clap reads.

use std::error::Error;
use std::process::{ExitCode, Termination};

use clap::{Command, FromArgMatches, Parser};

use crate::end::FAILED;
use crate::{Outcome, end, unwritten};

/// Reads the arguments and runs `program` on them. A `main` need be no more than this call.
pub fn run<A: Parser, T: Termination, E: AsRef<dyn Error>>(
    program: impl FnOnce(A) -> Result<T, E>,
) -> ExitCode {
    run_as(A::command(), program)
}

/// Like [`run`], for a command that has been adjusted, for example given another name.
pub fn run_as<A: FromArgMatches, T: Termination, E: AsRef<dyn Error>>(
    command: Command,
    program: impl FnOnce(A) -> Result<T, E>,
) -> ExitCode {
    // Otherwise the usage line would end in `.exe` on Windows.
    let name = command.get_name().to_owned();
    let matches = command.bin_name(name).try_get_matches();
    match matches.and_then(|matches| A::from_arg_matches(&matches)) {
        Ok(arguments) => end(program(arguments)),
        Err(answer) => end(show(&answer)),
    }
}

/// To clap, help and the version are errors too. They are the ones meant for standard output.
fn show(answer: &clap::Error) -> Outcome<ExitCode> {
    let written = answer.print();
    if answer.use_stderr() {
        return Ok(ExitCode::from(FAILED));
    }
    written.map_err(unwritten)?;
    Ok(ExitCode::SUCCESS)
}
