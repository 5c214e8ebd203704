//! Running the learner's tests against the right code, and against each planted bug.

use std::io;

use super::program::Program;
use super::transcript::Transcript;
use crate::protocol::Request;
use crate::report::{Failure, Fault, Test, Usage};

/// What one of the learner's tests does.
pub struct Catch {
    /// Its name.
    pub name: String,
    /// What it prints with the right code.
    pub printed: String,
    /// The indexes of the bugs that it catches. There are none if it fails on the right code.
    pub bugs: Option<Vec<usize>>,
}

impl Program<'_> {
    /// Runs every test against each of so many bugs. Fails if they cannot all run on the right code.
    pub fn catches(&self, bugs: usize) -> io::Result<Result<Vec<Catch>, Box<Failure>>> {
        let right = self.run_learners_tests(Request::Judge)?;
        if !right.output.contains("\ntest result: ") {
            return Ok(Err(right.stopped().into()));
        }
        let runs = (0..bugs).map(|bug| self.run_learners_tests(Request::Plant(bug)));
        let runs = runs.collect::<io::Result<Vec<_>>>()?;
        let catch = |name: String| {
            let fails = |run: &Transcript| run.panics().any(|(test, ..)| *test == name);
            Catch {
                printed: right.printed_by(&name),
                bugs: (!fails(&right)).then(|| (0..bugs).filter(|&it| fails(&runs[it])).collect()),
                name: name.trim_start_matches(Test::LEARNERS).to_owned(),
            }
        };
        Ok(Ok(self
            .list(&[Test::LEARNERS])?
            .into_iter()
            .map(catch)
            .collect()))
    }

    /// First the tests must accept the right code, then the learner's other code must have no
    /// `failure`, and then every bug must be caught.
    pub(super) fn with_planted_bugs(
        &self,
        usage: &Usage,
        failure: Option<Failure>,
    ) -> io::Result<Option<Failure>> {
        if usage.bugs.is_empty() {
            return Ok(failure);
        }
        let right = self.run_learners_tests(Request::Judge)?;
        if !right.succeeded || !right.output.contains("\ntest result: ") {
            let wrong_test = right
                .panics()
                .next()
                .map(|(name, panic, picture)| Fault::WrongTest {
                    name: name.trim_start_matches(Test::LEARNERS).to_owned(),
                    message: panic.message.clone(),
                    picture: picture.clone(),
                    advice: usage.advice.clone(),
                });
            return Ok(Some(
                wrong_test.map_or_else(|| right.stopped(), Failure::from),
            ));
        }
        if failure.is_some() {
            return Ok(failure);
        }
        let mut survivors = Vec::new();
        for (index, bug) in usage.bugs.iter().enumerate() {
            if self.run_learners_tests(Request::Plant(index))?.succeeded {
                survivors.push(bug);
            }
        }
        let all = usage.bugs.len();
        Ok(survivors.first().map(|&bug| {
            let (bug, caught) = (bug.clone(), all - survivors.len());
            Fault::Survivor { bug, caught, all }.into()
        }))
    }

    fn run_learners_tests(&self, request: Request) -> io::Result<Transcript> {
        self.run(&[Test::LEARNERS], request, &mut |_, _| None)
    }
}
