//! Which exercises are solved. It all comes from running their tests.
//!
//! Outcomes are remembered in the build folder, each with a hash of the files that led to it.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use course_catalog::Exercise;
use serde::{Deserialize, Serialize};

use crate::runner::{self, Answer, Outcome, Purpose, Verdict};
use crate::workspace::Workspace;

/// How far the learner has got with an exercise.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// It is the starter still, so it fails.
    Untouched,
    Tried(Outcome),
}

impl State {
    pub fn is_solved(self) -> bool {
        self == Self::Tried(Outcome::Passed)
    }
}

/// An outcome, and what it depends on.
#[derive(Deserialize, Serialize)]
struct Memo {
    key: u64,
    outcome: Outcome,
    time_limit: Duration,
}

pub struct Progress<'a> {
    workspace: &'a Workspace,
    /// The hash of the crates that all tests use.
    libraries: u64,
}

impl<'a> Progress<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        let libraries = workspace.library_hash()?;
        Ok(Self {
            workspace,
            libraries,
        })
    }

    /// Every exercise with its state, in course order. Tests those that have changed.
    pub fn all(&self) -> Result<Vec<(&'a Exercise, State)>> {
        let exercises = self.workspace.exercises.iter();
        let is_unknown = |it: &&Exercise| matches!(self.known(it), Ok(None));
        let unknown = Vec::from_iter(exercises.clone().filter(is_unknown));
        self.test(&unknown, Purpose::Progress)?;
        exercises.map(|it| Ok((it, self.state(it)?))).collect()
    }

    /// The exercises to lead the learner through. Chapter 0 is among them only for someone who has
    /// started it and nothing else, and only from where they started. The electives come last.
    pub fn route(&self) -> Vec<&'a Exercise> {
        let exercises = self.workspace.exercises.iter();
        let started = Vec::from_iter(exercises.clone().filter(|each| self.is_edited(each)));
        let mut route = match started.first() {
            Some(first) if started.iter().all(|each| each.is_primer()) => {
                Vec::from_iter(exercises.skip_while(|each| each.name != first.name))
            }
            _ => Vec::from_iter(exercises.filter(|each| !each.is_primer())),
        };
        route.sort_by_key(|each| each.is_elective());
        route
    }

    /// The first exercise on the route that is not solved.
    pub fn next(&self) -> Result<Option<&'a Exercise>> {
        self.first_unsolved(self.route())
    }

    /// The exercise with this name, or else the next one.
    pub fn named_or_next(&self, name: Option<&str>) -> Result<Option<&'a Exercise>> {
        name.map_or_else(|| self.next(), |name| self.workspace.find(name).map(Some))
    }

    /// The first unsolved exercise after this one, going round to the start if need be.
    pub fn next_after(&self, done: &Exercise) -> Result<Option<&'a Exercise>> {
        let exercises = &self.workspace.exercises;
        let later = exercises.iter().skip_while(|each| each.name != done.name);
        let later = later.filter(|each| each.is_elective() == done.is_elective());
        self.first_unsolved(later.chain(self.route()).collect())
    }

    /// An exercise's state, by testing it if need be.
    pub fn state(&self, exercise: &Exercise) -> Result<State> {
        Ok(match self.known(exercise)? {
            Some(state) => state,
            None => State::Tried(self.test(&[exercise], Purpose::Progress)?[0].outcome),
        })
    }

    /// An exercise's state, if we can tell without testing it.
    pub fn known(&self, exercise: &Exercise) -> Result<Option<State>> {
        if self.workspace.read(&exercise.file()).is_err() {
            return Ok(Some(State::Tried(Outcome::Missing)));
        }
        if !self.is_edited(exercise) {
            return Ok(Some(State::Untouched));
        }
        let memo = fs::read(self.memo(exercise)?).unwrap_or_default();
        let Ok(memo) = serde_json::from_slice::<Memo>(&memo) else {
            return Ok(None);
        };
        let has_more_time = self.workspace.time_limit > memo.time_limit;
        let stands = memo.key == self.key(exercise)?
            && !(memo.outcome == Outcome::TimedOut && has_more_time);
        Ok(stands.then_some(State::Tried(memo.outcome)))
    }

    /// Tests an exercise, whatever is known of it.
    pub fn check(&self, exercise: &Exercise) -> Result<Verdict> {
        if let Err(error) = self.workspace.read(&exercise.file()) {
            let name = &exercise.name;
            let report = format!("{error:#}\nTo get it back: cargo course reset {name}");
            return Ok(Verdict::new(Outcome::Missing, report));
        }
        Ok(self.test(&[exercise], Purpose::Feedback)?.remove(0))
    }

    fn is_edited(&self, exercise: &Exercise) -> bool {
        self.workspace.root.join(exercise.file()).exists() && !self.workspace.is_untouched(exercise)
    }

    fn first_unsolved(&self, exercises: Vec<&'a Exercise>) -> Result<Option<&'a Exercise>> {
        for exercise in exercises {
            if !self.state(exercise)?.is_solved() {
                return Ok(Some(exercise));
            }
        }
        Ok(None)
    }

    fn test(&self, exercises: &[&Exercise], purpose: Purpose) -> Result<Vec<Verdict>> {
        let keys = exercises.iter().map(|exercise| self.key(exercise));
        let keys = keys.collect::<Result<Vec<_>>>()?;
        let answers = Vec::from_iter(exercises.iter().map(|it| Answer::in_place(it, purpose)));
        let verdicts = runner::check(self.workspace, &answers)?;
        for ((exercise, key), verdict) in exercises.iter().zip(keys).zip(&verdicts) {
            // After a save in the meantime, we cannot tell which text was tested.
            if key == self.key(exercise)? {
                let memo = Memo {
                    key,
                    outcome: verdict.outcome,
                    time_limit: self.workspace.time_limit,
                };
                // If this fails, the exercise is merely tested again next time.
                let _ = fs::write(self.memo(exercise)?, serde_json::to_vec(&memo)?);
            }
        }
        Ok(verdicts)
    }

    fn key(&self, exercise: &Exercise) -> Result<u64> {
        Ok(self.libraries ^ self.workspace.answer_hash(exercise)?)
    }

    fn memo(&self, exercise: &Exercise) -> Result<PathBuf> {
        let file = format!("{}.json", exercise.name);
        Ok(self.workspace.scratch()?.join(file))
    }
}
