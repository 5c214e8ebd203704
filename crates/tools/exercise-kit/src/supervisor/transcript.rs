//! What a worker has said and printed.

use crate::protocol::{Findings, Message};
use crate::report::{Call, Failure, Fault, Note, Panic, Stop};

/// How many bytes of a case's output are kept.
pub const MOST_PRINTED: usize = 1 << 20;
/// The same, for the cases before the last.
const KEPT_OF_EARLIER: usize = 2048;
/// What Rust's runtime says as it gives up.
const LAST_WORDS: [(&str, Stop); 2] = [
    ("has overflowed its stack", Stop::StackOverflow),
    ("memory allocation of", Stop::OutOfMemory),
];

impl Stop {
    /// Why a program gave up, if this line of its output says so.
    pub fn announced_by(line: &str) -> Option<Self> {
        let found = LAST_WORDS.iter().find(|(words, _)| line.contains(words));
        found.map(|(_, stop)| *stop)
    }
}

#[derive(Default)]
pub struct Transcript {
    pub found: Findings,
    /// Each panic of an ordinary test, with the test's name and a picture of its input.
    pub panics: Vec<(String, Panic, String)>,
    /// What each case printed.
    pub cases: Vec<String>,
    /// What was printed outside the cases, by the harness and by ordinary tests.
    pub output: String,
    pub is_in_a_case: bool,
    /// How many bytes have been printed since a case began or ended.
    pub bytes_printed: usize,
    /// Why the worker did not reach its end, if that is known.
    pub stop: Option<Stop>,
    /// Did it exit with status 0?
    pub succeeded: bool,
    pub reads_input: bool,
}

impl Transcript {
    pub fn add_output(&mut self, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        self.stop = Stop::announced_by(&text).or(self.stop);
        let kept = match self.cases.last_mut() {
            Some(case) if self.is_in_a_case => case,
            _ => &mut self.output,
        };
        if self.stop.is_none() {
            kept.extend(text.chars().take(MOST_PRINTED.saturating_sub(kept.len())));
        }
        self.bytes_printed += bytes.len();
    }

    pub fn add_message(&mut self, message: &Message) {
        // A worker that speaks has not given up.
        self.stop = None;
        match message {
            Message::Case(_) => {
                if let Some(last) = self.cases.last_mut() {
                    *last = last.chars().take(KEPT_OF_EARLIER).collect();
                }
                self.cases.push(String::new());
                (self.is_in_a_case, self.bytes_printed) = (true, 0);
            }
            Message::Resting => (self.is_in_a_case, self.bytes_printed) = (false, 0),
            Message::Found(found) => self.found.clone_from(found),
            Message::Panicked(panic) => self.panics.push(panic.clone()),
            Message::Ready | Message::Prompt(_) => {}
        }
    }

    /// Did the harness get as far as its last line?
    pub fn has_a_result(&self) -> bool {
        self.output.contains("\ntest result: ")
    }

    /// The failure of a worker that did not reach its end.
    pub fn stopped(&self) -> Failure {
        Failure {
            reads_input: self.reads_input,
            ..Fault::Stopped(self.stop.unwrap_or(Stop::Exited)).into()
        }
    }

    /// The failure of a test that tries cases. One that is in doubt becomes the first note.
    pub fn take_failure(&mut self) -> Option<Failure> {
        let mut failure = match self.found.is_done {
            true => self.found.failure.take()?,
            false => self.stopped(),
        };
        failure.reads_input = self.reads_input;
        // A loop that prints the board looks just like a search, so it cannot be held against an
        // answer. Looks that are exactly those of a known mistake leave none over for printing.
        if let Fault::Method(mistake) = &failure.fault
            && self.cases.iter().any(|text| !text.trim().is_empty())
            && failure.diagnosis.iter().all(|it| it.cause.is_none())
        {
            let doubt = Note::Doubt(mistake.headline.clone());
            self.found.notes.insert(0, doubt);
            return None;
        }
        Some(failure)
    }

    /// The one call that was asked for, or why its input cannot be used.
    pub fn into_call(mut self) -> Result<Call, String> {
        let call = Call {
            failure: self.take_failure(),
            note: self.found.notes.pop(),
            printed: self.cases.concat(),
            ..self.found.call
        };
        self.found.refusal.map_or(Ok(call), Err)
    }

    /// What stands between the harness's announcement of a test and its word on the outcome.
    pub fn printed_by(&self, test: &str) -> String {
        let announced = self.output.split_once(&format!("test {test} ... "));
        let rest = announced.map_or("", |(_, rest)| rest);
        let ends = ["ok\ntest ", "ok\n\ntest result", "FAILED\n"];
        let end = ends.iter().filter_map(|end| rest.find(end)).min();
        rest[..end.unwrap_or(rest.len())].to_owned()
    }
}
