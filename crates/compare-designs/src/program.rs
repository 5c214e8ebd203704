//! The command line, and what it prints.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use queens_board::Square;
use queens_io::{DIALOGS, Input};
use queens_program::{Outcome, print};

use crate::race::Race;
use crate::table;

#[derive(Parser)]
#[command(
    about,
    version,
    after_help = "With no input, it shows an example board and the table."
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,

    /// Print only the table of work against the number of queens
    #[arg(long, conflicts_with_all = ["file", "from", "ask"])]
    table: bool,
}

pub fn respond(arguments: Arguments) -> Outcome<ExitCode> {
    if arguments.table {
        print(table::render())?;
    } else if arguments.input.is_absent() {
        let example = [(3, 6), (5, 4)].map(|(row, col)| Square::from_numbers(row, col));
        let queens: Vec<Square> = example.into_iter().flatten().collect();
        print(format!("{}\n{}", Race::on(&queens), table::render()))?;
    } else {
        return race_on_each_board(&arguments.input);
    }
    Ok(ExitCode::SUCCESS)
}

fn race_on_each_board(input: &Input) -> Outcome<ExitCode> {
    let mut all_safe = true;
    let mut gap = "";
    input.for_each_board(DIALOGS, |queens| {
        let race = Race::on(queens);
        all_safe &= race.is_safe();
        write!(io::stdout(), "{gap}{race}")?;
        gap = "\n";
        Ok(())
    })?;
    Ok(ExitCode::from(if all_safe || input.is_dialog() {
        0
    } else {
        1
    }))
}
