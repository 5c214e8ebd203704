//! What a supervisor and its worker tell each other, all of it as JSON.
//!
//! The worker's input starts with its [`Orders`]. Its [`Message`]s share one pipe with whatever the
//! learner prints, which keeps the two in order. Each starts with a password from the orders, so
//! that printing cannot imitate one.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::report::{Call, Failure, Note, Panic, Usage};

/// How much memory an answer may use.
pub const MEMORY_LIMIT_MB: usize = 256;
/// Holds a [`Mode`].
const VARIABLE: &str = "COURSE_MODE";
/// Starts a message. It never occurs in UTF-8.
const MARK: u8 = 0xFF;

/// This process's orders, if it is a worker.
pub static ORDERS: OnceLock<Orders> = OnceLock::new();

/// What a compiled test is started for, if not by `cargo test`.
#[derive(Deserialize, Serialize)]
pub enum Mode {
    /// To carry out a supervisor's orders.
    Worker,
    /// To be the learner's whole program.
    Main,
    /// To make one call with these words, in a debugger.
    Debug(Vec<String>),
}

impl Mode {
    /// Under `cargo test` there is none.
    pub fn of_this_process() -> Option<Self> {
        serde_json_wasm::from_str(&std::env::var(VARIABLE).ok()?).ok()
    }

    /// Has `command` start in this mode.
    pub fn give_to(&self, command: &mut Command) {
        command.env(VARIABLE, to_json(self));
    }
}

#[derive(Deserialize, Serialize)]
pub struct Orders {
    pub password: String,
    /// The empty folder that the worker starts in.
    pub folder: PathBuf,
    pub request: Request,
}

/// What the test `check` is to do. An ordinary test just runs.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub enum Request {
    /// Try every case.
    Judge,
    /// Test the rounds themselves, and then try every case.
    Audit,
    /// Count the looks of the answer and of the model, over every case.
    CountLooks,
    /// Show the case with this index, and call nothing.
    Describe(usize),
    /// Say what input the exercise takes. Every other request does so too.
    Usage,
    /// Make one call with this input, or with the example if there is none.
    Call(Vec<String>),
    /// Make one call, in which a person does the typing.
    Talk,
    /// Let the learner's tests meet the planted bug with this index.
    Plant(usize),
}

#[derive(Deserialize, Serialize)]
pub enum Message {
    /// The orders have been read.
    Ready,
    /// The next case has begun, and may take so many seconds.
    Case(u64),
    /// No case is being tried.
    Resting,
    /// A question for the person at the terminal.
    Prompt(String),
    /// The test with this name panicked, after using an input with this picture.
    Panicked((String, Panic, String)),
    /// This takes the place of any earlier findings.
    Found(Box<Findings>),
}

/// What has come of a request so far.
#[allow(missing_docs)]
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Findings {
    /// Only a test that tries cases has one.
    pub usage: Option<Usage>,
    pub failure: Option<Failure>,
    /// The index of the case that the failure shows, among those of all the rounds.
    pub failed_case: Option<usize>,
    pub notes: Vec<Note>,
    pub call: Call,
    /// Why the input of a call cannot be used.
    pub refusal: Option<String>,
    /// Each function, and the looks that it and the model take on an average case, in tenths.
    pub looks: Vec<(String, usize, usize)>,
    /// Was the end reached, so that no answer ended the program?
    pub is_done: bool,
}

impl Findings {
    pub(crate) fn send(&self) {
        Message::Found(Box::new(self.clone())).send();
    }

    /// Sends the last findings.
    pub fn finish(mut self) {
        self.is_done = true;
        self.send();
    }
}

impl Message {
    /// Tells the supervisor, if there is one.
    pub fn send(&self) {
        let Some(Orders { password, .. }) = ORDERS.get() else {
            return;
        };
        let line = format!("{password}{}\n", to_json(self));
        // If the pipe is closed, the supervisor has gone and there is nobody to tell.
        let _ = io::stdout().write_all(&[&[MARK], line.as_bytes()].concat());
    }

    /// Splits a line of a worker's output into what was printed and the message after it.
    pub fn receive<'a>(line: &'a [u8], password: &str) -> (&'a [u8], Option<Self>) {
        let start = line.iter().rposition(|&byte| byte == MARK);
        let message = start.and_then(|start| {
            let json = line[start + 1..].strip_prefix(password.as_bytes())?;
            Some((&line[..start], serde_json_wasm::from_slice(json).ok()))
        });
        message.unwrap_or((line, None))
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json_wasm::to_string(value).expect("these types are plain data")
}
