//! `cargo book`: fills the pages in from the code, checks them, and serves the result.

mod cache;
mod cards;
mod designs;
mod directive;
mod expand;
mod facts;
mod figures;
mod html;
mod links;
mod listing;
mod markup;
mod objectives;
mod outline;
mod preprocessor;
mod questions;
mod review;
mod runs;
mod search;
mod serve;
mod site;
mod snippets;
mod sources;
mod squares;
mod teaching;
mod widgets;

use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

/// Builds the book, serves it on 127.0.0.1 and opens it in your browser.
///
/// While it serves, saving a page, a question or a source file rebuilds the book and reloads it.
#[derive(Parser)]
#[command(bin_name = "cargo book", args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The port to try first, or 0 for any. A browser keeps your predictions per port
    #[arg(long, default_value_t = 8864)]
    port: u16,
}

#[derive(Subcommand)]
enum Command {
    /// Only write the book to target/book
    Build,
    /// Expand the directives for a separately installed mdBook, which runs this itself
    Preprocessor {
        /// `supports RENDERER`, which succeeds, since every renderer needs the directives expanded
        query: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: Arguments) -> Result<()> {
    enter_course_root()?;
    match arguments.command {
        None => serve::serve(arguments.port, !arguments.no_open),
        Some(Command::Build) => site::build(),
        Some(Command::Preprocessor { query }) if query.is_empty() => preprocessor::run(),
        Some(Command::Preprocessor { .. }) => Ok(()),
    }
}

/// Pages name files from the root of the course, so everything runs from there.
fn enter_course_root() -> Result<()> {
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|folder| folder.join("book/book.toml").is_file())
        .context("run this inside the course: no folder above holds book/book.toml")?;
    Ok(env::set_current_dir(root)?)
}
