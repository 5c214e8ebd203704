//! What a check found, as data. [`english`](crate::english) puts it into words.

use serde::{Deserialize, Serialize};

use crate::mistake::Mistake;

/// What came of running an exercise's tests.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Report {
    /// Each test that ran, in order.
    pub tests: Vec<Test>,
    /// What to say after a pass.
    pub notes: Vec<Note>,
}

impl Report {
    /// The first failure. There is none if the answer passes.
    pub fn failure(&self) -> Option<&Failure> {
        self.tests.iter().find_map(|test| test.failure.as_ref())
    }
}

/// One `#[test]` function.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Test {
    /// Its name, as the test harness gives it.
    pub name: String,
    /// Why it failed, if it did.
    pub failure: Option<Failure>,
    /// What it printed.
    pub printed: String,
}

impl Test {
    /// The names of the tests in `exercise.rs` start with this.
    pub const LEARNERS: &str = "exercise::";

    /// Did the learner write it?
    pub fn is_the_learners(&self) -> bool {
        self.name.starts_with(Self::LEARNERS)
    }
}

/// Something to say although the answer passes.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Note {
    /// A part of the task that no test can show, and a question to check it by.
    CannotSee(String, String),
    /// The method looks wrong in this way, but prints could explain it.
    Doubt(String),
}

/// Why a test failed.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Failure {
    /// What was seen.
    pub fault: Fault,
    /// The case that it was seen on.
    pub case: Option<Case>,
    /// What all the cases together show.
    pub diagnosis: Option<Diagnosis>,
    /// What the answer printed on that case.
    pub printed: String,
    /// Did the answer read standard input?
    pub reads_input: bool,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self {
            fault,
            case: None,
            diagnosis: None,
            printed: String::new(),
            reads_input: false,
        }
    }
}

/// What was seen to go wrong.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Fault {
    /// The result is wrong.
    Result(Mistake),
    /// The result is right, but the looks are not.
    Method(Mistake),
    /// The answer panicked.
    Panic(Panic),
    /// The answer did not return.
    Stopped(Stop),
    /// An ordinary test failed.
    Assertion(Panic),
    /// One of the learner's tests fails with no bug planted.
    #[allow(missing_docs)]
    WrongTest {
        name: String,
        message: String,
        picture: String,
        advice: String,
    },
    /// The learner's tests catch only some of the planted bugs, and this one gets through.
    #[allow(missing_docs)]
    Survivor { bug: Bug, caught: usize, all: usize },
    /// The source breaks one of the exercise's rules.
    Rule(BrokenRule),
    /// The check panicked outside the answer.
    CheckPanicked(Panic),
    /// The check failed its audit, for this reason.
    FaultyCheck(String),
}

/// Why an answer did not return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Stop {
    /// A case took more than so many seconds.
    TimedOut(u64),
    /// All the cases together took more than so many seconds.
    TooSlow(u64),
    /// A case printed more than so many megabytes.
    Flooded(usize),
    /// It asked for too much memory.
    OutOfMemory,
    /// Calls were nested too deeply.
    StackOverflow,
    /// It ended the program.
    Exited,
}

/// A panic.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Panic {
    /// Its message.
    pub message: String,
    /// Its file and line, as `FILE:LINE`.
    pub place: String,
}

/// A bug that is planted for the learner's tests to catch.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Bug {
    /// What it does wrong. This follows the word "It".
    pub kind: String,
    /// Where to look for a test that would catch it.
    pub nudge: String,
}

/// How an answer's source breaks a rule.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[allow(missing_docs)]
pub enum BrokenRule {
    /// It names code that belongs to the check.
    ReachesTheCheck(String),
    /// It exports a macro.
    ExportsAMacro,
    /// It has code that the task rules out.
    Uses { code: String, purpose: String },
    /// It lacks code that the task asks for, perhaps in one function.
    Lacks {
        code: String,
        function: Option<String>,
        purpose: String,
    },
}

/// One input to one function.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Case {
    /// The function's name.
    pub function: String,
    /// The input, as `cargo course run` takes it.
    pub words: Vec<String>,
    /// A picture of the input.
    pub picture: String,
}

/// What all the cases together show about a wrong answer.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Diagnosis {
    /// How many cases it gets wrong.
    pub wrong: usize,
    /// How many were tried.
    pub tried: usize,
    /// What the cases are, in the plural.
    pub noun: String,
    /// The known mistake that it matches on every case. There is no other way to name a cause.
    pub cause: Option<String>,
    /// What is true of every failing case, if that sets them apart.
    pub features: Vec<String>,
    /// How many passing cases have those features too.
    pub passing_alike: usize,
}

/// One call of the learner's function, for `cargo course run`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Call {
    /// What was called, and with what.
    pub case: Case,
    /// Its result, if it returned one.
    pub result: Option<String>,
    /// A right result.
    pub right_result: String,
    /// What is wrong. With `None`, the call was right.
    pub failure: Option<Failure>,
    /// Something to say although it was right.
    pub note: Option<Note>,
    /// What it printed. In a dialog, only what the person has not seen.
    pub printed: String,
    /// How many looks it took, if it returned or panicked.
    pub looks: Option<usize>,
    /// How many looks the model answer takes.
    pub model_looks: Option<usize>,
}

/// What an exercise takes as input. All of it is empty for an exercise of ordinary tests.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Usage {
    /// For each function: its name, an example, and what the example's words are.
    pub functions: Vec<(String, String, String)>,
    /// With no input, does it talk to a person?
    pub is_dialog: bool,
    /// The planted bugs, if the learner writes tests.
    pub bugs: Vec<Bug>,
    /// What to say of a test that fails with no bug planted.
    pub advice: String,
}
