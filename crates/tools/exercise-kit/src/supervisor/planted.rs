//! Running the learner's tests against the right code, and against each planted bug.

use std::io;

use super::judge::Tried;
use super::program::Program;
use super::transcript::Transcript;
use crate::protocol::Request;
use crate::report::{Failure, Fault, Test, Usage};

/// The harness's arguments for the learner's tests.
const LEARNERS: &[&str] = &[Test::LEARNERS];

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
        let right = self.run(LEARNERS, Request::Judge)?;
        if !right.has_a_result() {
            return Ok(Err(right.stopped().into()));
        }
        let runs = (0..bugs).map(|bug| self.run(LEARNERS, Request::Plant(bug)));
        let runs = runs.collect::<io::Result<Vec<_>>>()?;
        let catch = |name: String| {
            let fails = |run: &Transcript| run.panics.iter().any(|(test, ..)| *test == name);
            Catch {
                printed: right.printed_by(&name),
                bugs: (!fails(&right)).then(|| (0..bugs).filter(|&it| fails(&runs[it])).collect()),
                name: name.trim_start_matches(Test::LEARNERS).to_owned(),
            }
        };
        Ok(Ok(self.list(LEARNERS)?.into_iter().map(catch).collect()))
    }

    /// First the tests must accept the right code, then the learner's other code must have no
    /// `failure`, and then every bug must be caught.
    pub(super) fn with_planted_bugs(&self, usage: Usage, failure: Option<Failure>) -> Tried {
        if usage.bugs.is_empty() {
            return Ok(failure);
        }
        let right = self.run(LEARNERS, Request::Judge)?;
        if !right.succeeded || !right.has_a_result() {
            let first = right.panics.first().cloned();
            let wrong_test = first.map(|(name, panic, picture)| Fault::WrongTest {
                name: name.trim_start_matches(Test::LEARNERS).to_owned(),
                message: panic.message,
                picture,
                advice: usage.advice,
            });
            return Ok(wrong_test.map(Failure::from).or(Some(right.stopped())));
        }
        if failure.is_some() {
            return Ok(failure);
        }
        let (all, mut survivors) = (usage.bugs.len(), Vec::new());
        for (index, bug) in usage.bugs.into_iter().enumerate() {
            let run = self.run(LEARNERS, Request::Plant(index))?;
            survivors.extend(run.succeeded.then_some(bug));
        }
        let (caught, first) = (all - survivors.len(), survivors.into_iter().next());
        Ok(first.map(|bug| Fault::Survivor { bug, caught, all }.into()))
    }
}
