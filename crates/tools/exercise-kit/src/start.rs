//! What an exercise's test does before the test harness starts.
//!
//! Under `cargo test` it becomes the supervisor, and the harness runs only in its workers. So every
//! test has the same limits and gives the same report as under `cargo course`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Instant, SystemTime};
use std::{env, process};

use course_catalog::About;
use dbg_breakpoint::{DebuggerPresence, is_debugger_present};

use crate::protocol::{Mode, ORDERS};
use crate::supervisor::{Program, Task};
use crate::{english, layout, worker};

/// The harness's flags that take a value as the next argument.
const WITH_A_VALUE: [&str; 4] = ["--test-threads", "--color", "--format", "-Z"];
const SHOWING_PRINTS: [&str; 3] = ["--nocapture", "--no-capture", "--show-output"];
/// Set when Cargo is run a second time, so that there is no third.
const REBUILT: &str = "COURSE_REBUILT";

/// An exercise's files, as they were compiled.
#[derive(Default)]
pub struct Compiled {
    /// The name of its folder and of its test target.
    pub name: &'static str,
    /// The folder of the package that held it.
    pub package: &'static str,
    /// The path of its `test.rs`, from the root of the course.
    pub test_file: &'static str,
    /// The text of its `about.toml`.
    pub about: &'static str,
    /// The text of its `exercise.rs`.
    pub answer: &'static [u8],
}

/// Returns only if the harness is to run in this process.
pub fn start(compiled: &Compiled) {
    let is_a_question = env::args().any(|it| ["--list", "--help", "-h"].contains(&it.as_str()));
    let is_being_debugged = || matches!(is_debugger_present(), Some(DebuggerPresence::Detected));
    match Mode::of_this_process() {
        Some(Mode::Worker) if ORDERS.get().is_none() => worker::begin(),
        Some(Mode::Main) => worker::limit_this_process(),
        Some(Mode::Worker) => {}
        None if is_a_question => {}
        None if !is_being_debugged() => process::exit(match compiled.supervise() {
            Ok(true) => 0,
            Ok(false) => 101,
            Err(error) => {
                eprintln!("{}", layout::wrap(&format!("There is no verdict: {error}")));
                101
            }
        }),
        // A debugger does not follow into a worker, so there are no limits.
        Some(Mode::Debug(_)) | None => {
            let folder = tempfile::tempdir().and_then(|it| env::set_current_dir(it.keep()));
            folder.expect("there should be a folder for temporary files");
        }
    }
}

impl Compiled {
    /// Runs the tests and prints what the harness would, with a report. Returns whether all pass.
    fn supervise(&self) -> Result<bool, Box<dyn Error>> {
        let started = Instant::now();
        // Cargo says where the package is now. Copies that share a build folder share this program.
        let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(self.package.into());
        let package = Path::new(&package);
        let holds_the_test = |folder: &&Path| folder.join(self.test_file).exists();
        let root = package.ancestors().find(holds_the_test).unwrap_or(package);
        self.insist_on_a_fresh_build(package, &root.join(self.test_file))?;

        let about: About = toml::from_str(self.about)?;
        let arguments = Vec::from_iter(env::args().skip(1));
        let mut program = Program::new(env::current_exe()?, root.to_owned());
        program.writes_snapshots = true;
        let report = program.judge(&Task {
            about: &about,
            source: &String::from_utf8_lossy(self.answer),
            choice: &choice_of_tests(&arguments),
            audit: false,
        })?;

        let shows_prints = env::args().any(|it| SHOWING_PRINTS.contains(&it.as_str()))
            || env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        let count = report.tests.len();
        let failed = report.tests.iter().flat_map(|it| &it.failure).count();
        let noun = if count == 1 { "test" } else { "tests" };
        println!("\nrunning {count} {noun}");
        let word = |has_failed| if has_failed { "FAILED" } else { "ok" };
        for test in &report.tests {
            for line in test.printed.lines().filter(|_| shows_prints) {
                println!("{}", queens_program::printable(line));
            }
            println!("test {} ... {}", test.name, word(test.failure.is_some()));
        }
        let text = english::report(&report, self.name, &about, root);
        if !text.is_empty() {
            println!("\n{}", text.trim_end());
        }
        let (word, passed) = (word(failed > 0), count - failed);
        let time = format!("finished in {:.2}s", started.elapsed().as_secs_f64());
        println!("\ntest result: {word}. {passed} passed; {failed} failed; {time}\n");
        Ok(failed == 0)
    }

    /// Cargo goes by dates. So it overlooks a file that comes back from a backup with an old one,
    /// and takes another copy's program for this one's.
    fn insist_on_a_fresh_build(&self, package: &Path, test: &Path) -> Result<(), Box<dyn Error>> {
        let answer = fs::read(test.with_file_name("exercise.rs"));
        if answer.is_ok_and(|it| it == self.answer) && package == Path::new(self.package) {
            return Ok(());
        }
        let test = File::options().write(true).open(test)?;
        test.set_modified(SystemTime::now())?;
        // Windows cannot replace a program that is running.
        if cfg!(windows) || env::var_os(REBUILT).is_some() {
            let advice = "Cargo will compile it if you run the same command again.";
            return Err(format!("exercise.rs is not the file that was compiled. {advice}").into());
        }
        let again = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["test", "--package=exercises", "--test", self.name, "--"])
            .args(env::args().skip(1))
            .env(REBUILT, "1")
            .status()?;
        process::exit(again.code().unwrap_or(101))
    }
}

/// The harness's arguments, less those that say how to run tests and not which.
fn choice_of_tests(arguments: &[String]) -> Vec<&str> {
    let mut arguments = arguments.iter().map(String::as_str);
    let mut choice = Vec::new();
    while let Some(argument) = arguments.next() {
        let chooses = ["--exact", "--skip", "--ignored", "--include-ignored"];
        if WITH_A_VALUE.contains(&argument) {
            arguments.next();
        } else if !argument.starts_with('-') || chooses.iter().any(|it| argument.starts_with(it)) {
            choice.push(argument);
        }
    }
    choice
}
