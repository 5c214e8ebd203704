//! From an exercise's compiled test to its [`Report`].

use std::io;

use course_catalog::About;

use super::program::Program;
use super::transcript::{MOST_PRINTED, Transcript};
use crate::protocol::Request;
use crate::report::{Failure, Fault, Report, Stop, Test};
use crate::rules;

/// The test that `limits!` adds. Its name puts it last.
const LAST_TEST: &str = "zz_the_tests_ran_to_their_end";

/// The failure that some workers show, if they can be run.
pub type Tried = io::Result<Option<Failure>>;

/// What to judge.
pub struct Task<'a> {
    /// The exercise's rules are in here.
    pub about: &'a About,
    /// The text of the answer.
    pub source: &'a str,
    /// The harness's arguments that choose tests, such as a part of a name.
    pub choice: &'a [&'a str],
    /// Is it the model answer, with which the check itself is to be tested?
    pub audit: bool,
}

impl Program<'_> {
    /// Runs each chosen test in a worker of its own.
    pub fn judge(&self, task: &Task) -> io::Result<Report> {
        let mut names = self.list(&[])?;
        let has_last_test = names.iter().any(|name| name == LAST_TEST);
        if !task.choice.is_empty() {
            names = self.list(task.choice)?;
        }
        if names != ["check"] && !task.choice.iter().any(|it| it.ends_with("-ignored")) {
            let ignored = self.list(&["--ignored"])?;
            names.retain(|name| !ignored.contains(name));
        }
        names.retain(|name| name != LAST_TEST);
        // The exercise's own tests come before the learner's.
        names.sort_by_key(|name| name.starts_with(Test::LEARNERS));

        let request = match task.audit {
            true => Request::Audit,
            false => Request::Judge,
        };
        let mut report = Report::default();
        for name in names {
            let arguments = ["--include-ignored", "--exact", &name, LAST_TEST];
            let mut run = self.run(&arguments, request.clone())?;
            let (failure, printed) = match run.found.usage.take() {
                Some(usage) => {
                    let failure = self.failure_of_cases(&name, &mut run)?;
                    let printed = run.cases.concat().chars().take(MOST_PRINTED).collect();
                    (self.with_planted_bugs(usage, failure)?, printed)
                }
                None => (
                    failure_of_a_test(&run, &name, has_last_test),
                    run.printed_by(&name),
                ),
            };
            report.notes.append(&mut run.found.notes);
            // More tests would each take as long, or say the same again.
            let is_enough = matches!(
                failure.as_ref().map(|it| &it.fault),
                Some(Fault::Stopped(Stop::TimedOut(_)) | Fault::WrongTest { .. })
            );
            report.tests.push(Test {
                name,
                failure,
                printed,
            });
            if is_enough {
                break;
            }
        }
        // A learner who reads "That works, but" must have code that works.
        let mut set = report.tests.iter().filter(|it| !it.is_the_learners());
        let works = set.all(|it| it.failure.is_none());
        if let Some(test) = report.tests.first_mut().filter(|it| !it.is_the_learners()) {
            let broken = rules::reaching_out(task.source, task.about)
                .or_else(|| works.then(|| rules::shortcut(task.source, task.about))?);
            let broken = broken.map(|it| Fault::Rule(it).into());
            test.failure = broken.or(test.failure.take());
        }
        Ok(report)
    }

    /// The names of the tests that the harness's `arguments` choose.
    pub(super) fn list(&self, arguments: &[&str]) -> io::Result<Vec<String>> {
        let listed = self.run(&[&["--list"], arguments].concat(), Request::Judge)?;
        let output = listed.output.trim();
        if !listed.succeeded {
            return Err(io::Error::other(format!("cannot list the tests: {output}")));
        }
        let names = output.lines().filter_map(|it| it.strip_suffix(": test"));
        Ok(names.map(str::to_owned).collect())
    }

    /// The failure of a test that tries [`Cases`](crate::Cases), with its case.
    pub(super) fn failure_of_cases(&self, test: &str, run: &mut Transcript) -> Tried {
        let Some(mut failure) = run.take_failure() else {
            return Ok(None);
        };
        if !run.found.is_done && run.is_in_a_case {
            // Drawing each case in advance would slow every run, so a fresh worker draws this one.
            let index = *run.found.failed_case.insert(run.cases.len() - 1);
            let drawn = self.run(&["--exact", test], Request::Describe(index))?;
            failure.case = drawn.found.is_done.then_some(drawn.found.call.case);
        }
        let printed = run.found.failed_case.and_then(|it| run.cases.get(it));
        failure.printed = printed.cloned().unwrap_or_default();
        Ok(Some(failure))
    }
}

/// The failure of an ordinary test. Status 0 proves little, since an answer can exit by itself.
fn failure_of_a_test(run: &Transcript, name: &str, has_last_test: bool) -> Option<Failure> {
    let has_ended = run.found.is_done || !has_last_test && run.has_a_result();
    if has_ended && run.succeeded {
        return None;
    }
    let panic = run.panics.first().map(|(_, panic, _)| panic.clone());
    let mut failure = match panic.unwrap_or_default() {
        _ if !has_ended => run.stopped(),
        panic if panic.place.contains("exercise.rs:") && !panic.message.contains("assertion") => {
            Fault::Panic(panic).into()
        }
        panic => Fault::Assertion(panic).into(),
    };
    failure.printed = run.printed_by(name);
    Some(failure)
}
