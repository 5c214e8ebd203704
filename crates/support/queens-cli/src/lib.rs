//! The command line that the three designs share. A design's whole `main` is one call to [`run`].

mod look;
mod pretty;
mod report;

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use queens_board::{Square, Step, Watch};
use queens_io::{DIALOGS, Input};
use queens_program::{Outcome, StepFlags, list_steps};

pub use look::Look;

const AFTER_HELP: &str = "\
With a FILE or piped input, every board there is judged. At a terminal, you are asked for boards.
A board may be a diagram, or a row and a column for each queen, like 3 6, among other forms.
Rows and columns count from 1 to 8, with row 1 at the top.

Exit status: 0 if every board is safe, 1 if any has an attack, 2 for unusable input or arguments.
A dialog that ends normally gives 0.";

#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    report: report::Report,
    #[command(flatten)]
    steps: StepFlags,
}

/// Reads the program's arguments, then reads, prints and judges boards with one of `steps`.
///
/// `B` is the design's representation. It displays as eight lines, with no newline after the last.
pub fn run<B>(name: &'static str, about: &'static str, steps: &[Step<B>]) -> ExitCode
where
    B: Watch<Look: Look> + FromIterator<Square> + Display,
{
    let command = Arguments::command().name(name).about(about);
    queens_program::run_as(command, |arguments: Arguments| -> Outcome<ExitCode> {
        let step = arguments.steps.choose(steps)?;
        if arguments.steps.wants_list() {
            list_steps(steps.iter().map(|step| step.title))?;
            return Ok(ExitCode::SUCCESS);
        }
        // This stream drops colour in a pipe or a file, and when NO_COLOR is set.
        let mut out = anstream::stdout();
        let (mut any_attack, mut gap) = (false, "");
        arguments.input.for_each_board(DIALOGS, |queens| {
            let board: B = queens.iter().copied().collect();
            let watched = board.watch(step.is_safe);
            any_attack |= !watched.result;
            let report = arguments.report.write(&board, queens, &watched);
            out.write_all(format!("{gap}{report}").as_bytes())?;
            gap = arguments.report.gap();
            out.flush()
        })?;
        Ok(u8::from(any_attack && !arguments.input.is_dialog()).into())
    })
}
