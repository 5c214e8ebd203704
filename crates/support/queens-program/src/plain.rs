//! Starting a program that has no flags of its own.

use std::env;
use std::process::ExitCode;

use crate::{Outcome, end, print_line};

const OPTIONS: &str = "Options:\n  -h, --help     Print help\n  -V, --version  Print version";

/// What a program says about itself.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The name that is typed to run it.
    pub name: &'static str,
    /// For `--version`.
    pub version: &'static str,
    /// For `--help`, which adds the options.
    pub help: &'static str,
}

/// Answers `--help` or `--version`, or else runs `program` on the arguments.
pub fn run_plain(about: About, program: impl FnOnce(&[String]) -> Outcome) -> ExitCode {
    let words = Vec::from_iter(env::args_os().skip(1).map(|it| it.display().to_string()));
    let has = |flags: [&str; 2]| words.iter().any(|word| flags.contains(&word.as_str()));
    let answer = if has(["-h", "--help"]) {
        format!("{}\n\n{OPTIONS}", about.help)
    } else if has(["-V", "--version"]) {
        format!("{} {}", about.name, about.version)
    } else {
        return end(program(&words));
    };
    end(print_line(answer).map_err(Box::<dyn std::error::Error>::from))
}
