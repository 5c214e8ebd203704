//! Chapter 11's program: four things to do with a map.

mod program;

use std::process::ExitCode;

fn main() -> ExitCode {
    queens_program::run(program::respond)
}
