//! Chapter 1's program: shows a board as people see it and as an array holds it.

mod program;

use std::process::ExitCode;

fn main() -> ExitCode {
    queens_program::run(program::respond)
}
