//! What `cargo course` asks of a check, besides a verdict.

use std::io;

use super::judge::excuse;
use super::program::{Person, Program};
use super::transcript::Transcript;
use crate::protocol::{Message, Request};
use crate::report::{Call, Failure, Usage};

/// A call, or why its input cannot be used.
pub type Called = io::Result<Result<Call, String>>;

impl Program<'_> {
    /// What input the exercise takes.
    pub fn usage(&self) -> io::Result<Usage> {
        let mut messages = self.ask(Request::Usage)?.messages.into_iter();
        let usage = messages.find_map(|message| match message {
            Message::Usage(usage) => Some(usage),
            _ => None,
        });
        Ok(usage.unwrap_or_default())
    }

    /// The failure on the first case that the answer gets wrong, if there is one.
    pub fn first_wrong_case(&self) -> io::Result<Option<Failure>> {
        let run = self.ask(Request::Judge)?;
        let failure = self.failure_of_cases("check", &run, &mut Vec::new())?;
        Ok(failure.filter(|it| it.case.is_some()))
    }

    /// Calls the answer once with this input, or with the task's example if there are no words.
    pub fn call(&self, words: &[String]) -> Called {
        Ok(call_in(self.ask(Request::Call(words.to_vec()))?))
    }

    /// Calls a dialog exercise once, with a person to answer it.
    pub fn talk(&self, person: Person) -> Called {
        Ok(call_in(self.run(
            &["--exact", "check"],
            Request::Talk,
            person,
        )?))
    }

    /// For each function that looks at a board: its name, and the looks that it and the model take
    /// on an average case.
    pub fn average_looks(&self) -> io::Result<Vec<(String, f64, f64)>> {
        let messages = self.ask(Request::CountLooks)?.messages.into_iter();
        let looks = messages.filter_map(|message| match message {
            Message::Looks(function, own, model) => Some((function, own, model)),
            _ => None,
        });
        Ok(looks.collect())
    }
}

fn call_in(run: Transcript) -> Result<Call, String> {
    let mut call = Call::default();
    for message in &run.messages {
        match message {
            Message::Refused(reason) => return Err(reason.clone()),
            Message::Called(so_far) => call = (**so_far).clone(),
            Message::Failed(_, failure) => call.failure = Some((**failure).clone()),
            _ => {}
        }
    }
    if !run.is_done() {
        call.failure = Some(run.stopped());
    }
    call.note = call.failure.as_ref().and_then(|it| excuse(it, &run));
    call.failure.take_if(|_| call.note.is_some());
    if let Some(failure) = &mut call.failure {
        failure.reads_input = run.reads_input;
    }
    call.printed = run.cases.concat();
    Ok(call)
}
