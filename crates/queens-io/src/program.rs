//! The command line, and what it prints.

use std::io::{self, Write};

use clap::Parser;
use queens_io::{DIALOGS, Format, Input, write_board};
use queens_program::Outcome;

const AFTER_HELP: &str = "\
With a FILE or piped input, every board there is printed. At a terminal, you are asked for boards.
Rows and columns count from 1 to 8, with row 1 at the top.

Exit status: 0, or 2 for unusable input or arguments.";

#[derive(Parser)]
#[command(about, version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,

    /// Write the boards in this form
    #[arg(long, value_name = "FORM", default_value = "diagram")]
    to: Format,
}

pub fn respond(Arguments { input, to }: Arguments) -> Outcome {
    let mut is_first = true;
    input.for_each_board(DIALOGS, |queens| {
        let gap = if is_first {
            ""
        } else {
            gap_between_boards(to)?
        };
        is_first = false;
        write!(io::stdout(), "{gap}{}", write_board(queens, to))
    })
}

fn gap_between_boards(format: Format) -> io::Result<&'static str> {
    match format {
        Format::Svg => Err(io::Error::other(
            "an SVG holds one board, and there is a second",
        )),
        Format::Pairs | Format::Fen => Ok(""),
        _ => Ok("\n"),
    }
}
