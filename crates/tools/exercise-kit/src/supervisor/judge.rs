//! From an exercise's compiled test to its [`Report`].

use std::io;

use course_catalog::About;

use super::program::Program;
use super::transcript::{MOST_PRINTED, Transcript};
use crate::protocol::{Message, Request};
use crate::report::{Failure, Fault, Note, Report, Stop, Test};
use crate::rules;

/// The test that `limits!` adds. Its name puts it last.
const LAST_TEST: &str = "zz_the_tests_ran_to_their_end";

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
        let all = self.list(&[])?;
        let has_last_test = all.iter().any(|name| name == LAST_TEST);
        let mut names = self.chosen(all, task.choice)?;
        // The exercise's own tests come before the learner's.
        names.sort_by_key(|name| name.starts_with(Test::LEARNERS));

        let mut report = Report::default();
        for name in names {
            let test = self.judge_one(name, has_last_test, task.audit, &mut report.notes)?;
            // More tests would each take as long, or say the same again.
            let is_enough = matches!(
                test.failure.as_ref().map(|it| &it.fault),
                Some(Fault::Stopped(Stop::TimedOut(_)) | Fault::WrongTest { .. })
            );
            report.tests.push(test);
            if is_enough {
                break;
            }
        }
        // A learner who reads "That works, but" must have code that works.
        let works = report
            .tests
            .iter()
            .all(|it| it.is_the_learners() || it.failure.is_none());
        if let Some(test) = report.tests.first_mut().filter(|it| !it.is_the_learners()) {
            let broken = rules::reaching_out(task.source, task.about)
                .or_else(|| works.then(|| rules::shortcut(task.source, task.about))?);
            test.failure = broken
                .map(|it| Fault::Rule(it).into())
                .or(test.failure.take());
        }
        Ok(report)
    }

    /// The names of the tests that the harness's `arguments` choose.
    pub(super) fn list(&self, arguments: &[&str]) -> io::Result<Vec<String>> {
        let arguments = [&["--list"], arguments].concat();
        let listed = self.run(&arguments, Request::Judge, &mut |_, _| None)?;
        if !listed.succeeded {
            let output = listed.output.trim();
            return Err(io::Error::other(format!("cannot list the tests: {output}")));
        }
        let names = listed
            .output
            .lines()
            .filter_map(|it| it.strip_suffix(": test"));
        Ok(names.map(str::to_owned).collect())
    }

    fn chosen(&self, all: Vec<String>, choice: &[&str]) -> io::Result<Vec<String>> {
        let mut names = if choice.is_empty() {
            all
        } else {
            self.list(choice)?
        };
        let wants_ignored = choice.iter().any(|it| it.ends_with("-ignored"));
        if !wants_ignored && names != ["check"] {
            let ignored = self.list(&["--ignored"])?;
            names.retain(|name| !ignored.contains(name));
        }
        names.retain(|name| name != LAST_TEST);
        Ok(names)
    }

    fn judge_one(
        &self,
        name: String,
        has_last_test: bool,
        audit: bool,
        notes: &mut Vec<Note>,
    ) -> io::Result<Test> {
        let request = if audit {
            Request::Audit
        } else {
            Request::Judge
        };
        let arguments = ["--include-ignored", "--exact", &name, LAST_TEST];
        let run = self.run(&arguments, request, &mut |_, _| None)?;
        let usage = run.messages.iter().find_map(|message| match message {
            Message::Usage(usage) => Some(usage),
            _ => None,
        });
        let (failure, printed) = match usage {
            Some(usage) => {
                let failure = self.failure_of_cases(&name, &run, notes)?;
                let printed = run.cases.concat().chars().take(MOST_PRINTED).collect();
                (self.with_planted_bugs(usage, failure)?, printed)
            }
            None => {
                let printed = run.printed_by(&name);
                (failure_of_a_test(&run, &name, has_last_test), printed)
            }
        };
        Ok(Test {
            name,
            failure,
            printed,
        })
    }

    /// The failure of a test that tries [`Cases`](crate::Cases).
    pub(super) fn failure_of_cases(
        &self,
        test: &str,
        run: &Transcript,
        notes: &mut Vec<Note>,
    ) -> io::Result<Option<Failure>> {
        let mut found = None;
        for message in &run.messages {
            match message {
                Message::Failed(case, failure) => found = Some((*case, (**failure).clone())),
                Message::Note(note) => notes.push(note.clone()),
                _ => {}
            }
        }
        if !run.is_done() {
            let case = run.is_in_a_case.then(|| run.cases.len() - 1);
            let mut failure = run.stopped();
            // Drawing each case in advance would slow every run, so a fresh worker draws this one.
            let describe = |case| {
                self.run(&["--exact", test], Request::Describe(case), &mut |_, _| {
                    None
                })
            };
            let described = case.map(describe).transpose()?;
            for message in described.into_iter().flat_map(|it| it.messages) {
                if let Message::Described(case) = message {
                    failure.case = Some(case);
                }
            }
            found = Some((case, failure));
        }
        let Some((case, mut failure)) = found else {
            return Ok(None);
        };
        if let Some(doubt) = excuse(&failure, run) {
            notes.insert(0, doubt);
            return Ok(None);
        }
        let printed = case.and_then(|case| run.cases.get(case));
        failure.printed = printed.cloned().unwrap_or_default();
        failure.reads_input = run.reads_input;
        Ok(Some(failure))
    }
}

/// A loop that prints the board looks just like a search, so it cannot be held against an answer.
/// Looks that are exactly those of a known mistake leave none over for printing.
pub fn excuse(failure: &Failure, run: &Transcript) -> Option<Note> {
    let Fault::Method(mistake) = &failure.fault else {
        return None;
    };
    let has_a_cause = failure.diagnosis.iter().any(|it| it.cause.is_some());
    let prints = run.cases.iter().any(|text| !text.trim().is_empty());
    (prints && !has_a_cause).then(|| Note::Doubt(mistake.headline().to_owned()))
}

/// The failure of an ordinary test. Status 0 proves little, since an answer can exit by itself.
fn failure_of_a_test(run: &Transcript, name: &str, has_last_test: bool) -> Option<Failure> {
    let has_ended = match has_last_test {
        true => (run.messages.iter()).any(|it| matches!(it, Message::TestsEnded)),
        false => run.output.contains("\ntest result: "),
    };
    if has_ended && run.succeeded {
        return None;
    }
    let panic = run.panics().next().map(|(_, panic, _)| panic.clone());
    let failure = match panic.unwrap_or_default() {
        _ if !has_ended => run.stopped(),
        panic if panic.place.contains("exercise.rs:") && !panic.message.contains("assertion") => {
            Fault::Panic(panic).into()
        }
        panic => Fault::Assertion(panic).into(),
    };
    Some(Failure {
        printed: run.printed_by(name),
        ..failure
    })
}
