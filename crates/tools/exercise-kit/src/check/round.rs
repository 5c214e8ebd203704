//! One function's check, with its types taken out.

use std::any::Any;

use queens_board::Square;

use super::attempt::Attempt;
use crate::report::{Case, Fault, Note};
use crate::{Judgement, Mistake, Words, layout};

/// A case or a result.
pub type Value = Box<dyn Any>;
pub type Code = Of<Value>;
type Of<T> = Box<dyn Fn(&Value) -> T>;
type Complaint = Box<dyn Fn(&Value, &Value, &Value) -> Mistake>;
type Judge = Box<dyn Fn(&Value, &Value, &[Square]) -> Judgement>;

/// What an answer is judged on.
#[derive(Clone, Copy)]
pub enum Aspect {
    Result,
    Method,
}

impl Aspect {
    /// In the order in which they are judged.
    pub const ALL: [Self; 2] = [Self::Result, Self::Method];
}

/// The finished check of one function.
///
/// `cargo course self-check` audits it with the model answer. The example must be readable, and every
/// case must read back from its words. Each known mistake must fail, and differ from the others. The
/// model must take the looks that it is said to.
pub struct Round {
    pub(crate) function: &'static str,
    pub(crate) noun: &'static str,
    pub(crate) example: &'static str,
    pub(crate) meaning: &'static str,
    /// Must a case's words start with the name of the function?
    pub(crate) needs_its_name: bool,
    pub(crate) seconds: u64,
    pub(crate) note: Option<Note>,
    pub(crate) cases: Vec<Value>,
    pub(crate) live_case: Option<Value>,
    pub(crate) answer: Code,
    pub(crate) right: Code,
    pub(crate) model: Option<Code>,
    pub(super) equal: fn(&Value, &Value) -> bool,
    pub(super) draw_case: Of<String>,
    pub(super) draw_result: Of<String>,
    pub(super) write: fn(&Value, &mut Words),
    pub(super) read: fn(&mut Words) -> Result<Value, String>,
    pub(super) refusals: Vec<Of<Option<String>>>,
    pub(super) complaint: Complaint,
    pub(super) judge: Option<Judge>,
    pub(super) method: Option<Judge>,
    pub(super) known: Vec<(String, Code)>,
    pub(super) features: Vec<(String, Of<bool>)>,
}

impl Round {
    /// The round that `words` start by naming, or else the first that can read them, and the case that
    /// they spell. With no words, it is the example.
    pub(crate) fn choose(rounds: &[Self], mut words: Words) -> Result<(&Self, Value), String> {
        let named = rounds.iter().find(|round| words.skip(round.function));
        let mut refusal = None;
        for round in named.map_or(rounds, std::slice::from_ref) {
            match round.read_case(words.clone()) {
                Ok(case) => return Ok((round, case)),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        Err(refusal.unwrap_or_else(|| "this exercise takes no input".to_owned()))
    }

    pub(super) fn read_case(&self, mut words: Words) -> Result<Value, String> {
        if words.peek().is_none() {
            let example = self.example.split_whitespace();
            example.for_each(|word| words.push(word.trim_matches('"')));
        }
        let case = (self.read)(&mut words)?;
        let refusal = match words.peek() {
            None => self.refusals.iter().find_map(|refusal| refusal(&case)),
            Some(word) => Some(format!("{word:?} is more than `{}` takes", self.function)),
        };
        refusal.map_or(Ok(case), Err)
    }

    pub(super) fn words(&self, case: &Value) -> Vec<String> {
        let mut words = Words::default();
        (self.write)(case, &mut words);
        words.finish()
    }

    pub(crate) fn describe(&self, case: &Value) -> Case {
        let mut words = self.words(case);
        if self.needs_its_name || words.is_empty() {
            words.insert(0, self.function.to_owned());
        }
        Case {
            function: self.function.to_owned(),
            words,
            picture: layout::shortened((self.draw_case)(case)),
        }
    }

    pub(crate) fn show(&self, result: &Value) -> String {
        layout::shortened((self.draw_result)(result))
    }

    pub(crate) fn looks_of_the_model(&self, case: &Value) -> Option<usize> {
        Some(self.run(self.model.as_ref()?, case).look_count)
    }

    /// Notes in each attempt whether it is wrong, and returns whether any is.
    pub(crate) fn mark(&self, attempts: &mut [Attempt], aspect: Aspect) -> bool {
        for attempt in &mut *attempts {
            attempt.is_wrong = self.is_wrong(attempt, aspect);
        }
        attempts.iter().any(|it| it.is_wrong)
    }

    /// Like [`Self::fault`], without the cost of saying why.
    pub(crate) fn is_wrong(&self, attempt: &Attempt, aspect: Aspect) -> bool {
        match (&attempt.result, &self.judge, aspect) {
            (Ok(got), None, Aspect::Result) => !(self.equal)(&(self.right)(attempt.case), got),
            _ => self.fault(attempt, aspect).is_some(),
        }
    }

    /// What is wrong with an attempt.
    pub(crate) fn fault(&self, attempt: &Attempt, aspect: Aspect) -> Option<Fault> {
        let Attempt { case, looks, .. } = attempt;
        Some(match (&attempt.result, &self.judge, aspect) {
            (Err(panic), ..) => Fault::Panic(panic.clone()),
            (Ok(got), _, Aspect::Method) => {
                Fault::Method(self.method.as_ref()?(case, got, looks).err()?)
            }
            (Ok(got), Some(judge), _) => Fault::Result(judge(case, got, looks).err()?),
            (Ok(got), None, _) => {
                let right = Some((self.right)(case)).filter(|right| !(self.equal)(right, got))?;
                Fault::Result((self.complaint)(case, &right, got))
            }
        })
    }

    /// A right result and the answer's, each after its label.
    pub(crate) fn results(&self, case: &Value, got: &Value) -> [(String, String); 2] {
        let label = self.judge.as_ref().map_or("Expected", |_| "A right one");
        [(label, &(self.right)(case)), ("Got", got)]
            .map(|(label, it)| (label.to_owned(), self.show(it)))
    }
}
