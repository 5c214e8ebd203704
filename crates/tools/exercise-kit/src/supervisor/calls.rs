//! What `cargo course` asks of a check, besides a verdict.

use std::io;

use super::program::{CHECK, Person, Program};
use crate::protocol::Request;
use crate::report::{Call, Failure, Usage};

/// A call, or why its input cannot be used.
pub type Called = io::Result<Result<Call, String>>;

impl Program<'_> {
    /// What input the exercise takes.
    pub fn usage(&self) -> io::Result<Usage> {
        let run = self.run(CHECK, Request::Usage)?;
        Ok(run.found.usage.unwrap_or_default())
    }

    /// The failure on the first case that the answer gets wrong, if there is one.
    pub fn first_wrong_case(&self) -> io::Result<Option<Failure>> {
        let failure = self.failure_of_cases("check", &mut self.run(CHECK, Request::Judge)?)?;
        Ok(failure.filter(|it| it.case.is_some()))
    }

    /// Calls the answer once with this input, or with the task's example if there are no words.
    pub fn call(&self, words: &[String]) -> Called {
        Ok(self.run(CHECK, Request::Call(words.to_vec()))?.into_call())
    }

    /// Calls a dialog exercise once, with a person to answer it.
    pub fn talk(&self, person: Person) -> Called {
        Ok(self.run_with(CHECK, Request::Talk, person)?.into_call())
    }

    /// For each function that looks at a board: its name, and the looks that it and the model take
    /// on an average case, in tenths.
    pub fn average_looks(&self) -> io::Result<Vec<(String, usize, usize)>> {
        Ok(self.run(CHECK, Request::CountLooks)?.found.looks)
    }
}
