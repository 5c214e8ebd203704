//! The command line, and what it prints.

mod report;

use clap::{ArgGroup, Parser};
use eight_queens::{STEPS, digits, mistakes, partial_boards, progress, symmetry};
use queens_program::{Outcome, StepFlags, list_steps, print_line};

const STEP_HELP: &str =
    "Find the solutions with step N, and print them all, or the one that --show names";

/// Finds every way to place eight queens so that no two attack.
///
/// With no options, prints a summary and a chart of how far each permutation gets.
#[derive(Parser)]
#[command(version, group = ArgGroup::new("chart").args(["csv", "mistake"]).multiple(true))]
#[command(mut_arg("steps", |flag| flag.exclusive(true)))]
#[command(mut_arg("step", |flag| flag.help(STEP_HELP).conflicts_with_all(["unique", "trace", "chart"])))]
pub struct Arguments {
    /// Print every solution as eight digits: the column in each row, from 1
    #[arg(long, conflicts_with_all = ["unique", "show", "trace", "chart"])]
    all: bool,

    /// Print one solution from each class of rotated and reflected copies
    #[arg(long, conflicts_with_all = ["trace", "chart"])]
    unique: bool,

    /// Draw the Kth solution, counting from 1; with --unique, the Kth of those
    #[arg(long, value_name = "K", allow_negative_numbers = true, conflicts_with_all = ["trace", "chart"])]
    show: Option<usize>,

    /// Print each partial board that backtracking visits, in order
    #[arg(long, conflicts_with = "chart")]
    trace: bool,

    /// Print the chart's table as comma-separated values
    #[arg(long)]
    csv: bool,

    /// Make the chart, or its table, with the mistaken count that the book takes apart
    #[arg(long)]
    mistake: bool,

    #[command(flatten)]
    steps: StepFlags,
}

pub fn respond(arguments: Arguments) -> Outcome {
    if arguments.steps.wants_list() {
        return Ok(list_steps(STEPS.iter().map(|step| step.title))?);
    }
    Ok(print_line(text(&arguments)?)?)
}

fn text(arguments: &Arguments) -> Outcome<String> {
    let boards = if arguments.unique {
        symmetry::unique_solutions()
    } else {
        (arguments.steps.choose(STEPS)?.solutions)()
    };
    if let Some(number) = arguments.show {
        return Ok(report::drawing(&boards, number)?);
    }
    if arguments.all || arguments.unique || arguments.steps.names_a_step() {
        let lines: Vec<String> = boards.iter().map(|columns| digits(columns)).collect();
        return Ok(lines.join("\n"));
    }
    if arguments.trace {
        return Ok(report::trace(&partial_boards()));
    }
    let counts = progress::tally(if arguments.mistake {
        mistakes::queens_placed
    } else {
        progress::queens_placed
    });
    Ok(if arguments.csv {
        report::csv(&counts)
    } else if arguments.mistake {
        report::chart("Queens placed, by the mistaken count", &counts)
    } else {
        let chart = report::chart("Queens placed before the first conflict", &counts);
        format!("{}\n\n{chart}", report::summary())
    })
}
