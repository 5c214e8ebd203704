//! Grades made-up answers, and reads the reports as a learner would.

mod calls;
mod containment;
mod evidence;
mod inputs;
mod reports;
mod rules;

use std::path::Path;
use std::{env, thread};

use course_catalog::About;
use exercise_kit::hidden::{Compiled, start};
use exercise_kit::report::Report;
use exercise_kit::supervisor::{Program, Task};
use exercise_kit::{Exercise, Mode, Round, english};

const ABOUT: &str = "
    title = 'An example'
    kind = 'write'
    minutes = 5
    page = '01-board/grid.md'
    task = 'Do the thing.'
    summary = ''
    hints = []
";

struct Graded {
    data: Report,
    succeeded: bool,
    report: String,
}

/// This very program, as an exercise's test. In a worker, this serves the rounds and never returns.
fn program(rounds: impl Fn() -> Vec<Round>) -> Program<'static> {
    if Mode::of_this_process().is_some() {
        start(&Compiled::default());
        Exercise.grade(rounds);
    }
    Program::new(env::current_exe().unwrap(), root().to_owned())
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../.."))
}

/// Runs the current test again in a worker, as an exercise with these rounds.
fn grade(rounds: impl Fn() -> Vec<Round>) -> Graded {
    grade_source("", "", rounds)
}

fn grade_source(source: &str, rules: &str, rounds: impl Fn() -> Vec<Round>) -> Graded {
    let about: &About = &toml::from_str(&format!("{ABOUT}{rules}")).unwrap();
    let data = program(rounds).judge(&Task {
        about,
        source,
        choice: &[
            "--include-ignored",
            "--exact",
            thread::current().name().unwrap(),
        ],
        audit: false,
    });
    let mut data = data.unwrap();
    data.tests[0].name = "check".to_owned();
    Graded {
        succeeded: data.failure().is_none(),
        report: english::report(&data, "example", about, root()),
        data,
    }
}

impl Graded {
    /// Does the report have these words, wherever its lines break?
    fn says(&self, words: &str) -> bool {
        Vec::from_iter(self.report.split_whitespace())
            .join(" ")
            .contains(words)
    }
}

/// A single call always goes to the test with this name.
#[test]
fn check() {
    let usage = calls::program().usage().unwrap();
    assert!(usage.is_dialog && usage.functions.len() == 2);
}
