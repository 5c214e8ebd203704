//! One function's check, with its types taken out.

use std::any::Any;

use queens_board::Square;

use super::attempt::{self, Attempt, Looks};
use crate::report::{Case, Fault, Note};
use crate::{Mistake, Outcome, Words, layout};

pub type Value = Box<dyn Any>;
pub type Code = Of<Value>;
type Of<T> = Box<dyn Fn(&dyn Any) -> T>;
type Complaint = Box<dyn Fn(&dyn Any, &dyn Any, &dyn Any) -> Mistake>;
type Judge = Box<dyn Fn(&dyn Any, &dyn Any) -> Outcome>;
type Method = Box<dyn Fn(&dyn Any, &dyn Any, &[Square]) -> Outcome>;

/// What an answer is judged on.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Result,
    Method,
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
    pub(crate) seconds: u32,
    pub(crate) note: Option<Note>,
    pub(crate) cases: Vec<Value>,
    pub(crate) live_case: Option<Value>,
    pub(crate) queens: Option<Of<Vec<Square>>>,
    pub(crate) model: Option<Code>,
    pub(crate) answer: Code,
    pub(super) right: Code,
    pub(super) equal: fn(&dyn Any, &dyn Any) -> bool,
    pub(super) draw_result: Of<String>,
    pub(super) refusal: Of<Option<String>>,
    pub(super) complaint: Option<Complaint>,
    pub(super) judge: Option<Judge>,
    pub(super) method: Option<Method>,
    pub(super) known: Vec<(String, Code)>,
    pub(super) features: Vec<(String, Of<bool>)>,
    draw_input: Of<String>,
    write: fn(&dyn Any, &mut Words),
    read: fn(&mut Words) -> Result<Value, String>,
}

impl Round {
    pub(super) fn new(
        noun: &'static str,
        cases: Vec<Value>,
        draw_input: Of<String>,
        write: fn(&dyn Any, &mut Words),
        read: fn(&mut Words) -> Result<Value, String>,
    ) -> Self {
        assert!(!cases.is_empty(), "there are no {noun} to try");
        Self {
            function: "",
            noun,
            example: "",
            meaning: "",
            seconds: 2,
            note: None,
            cases,
            live_case: None,
            queens: None,
            model: None,
            answer: Box::new(|_| Box::new(())),
            right: Box::new(|_| Box::new(())),
            equal: |_, _| false,
            draw_result: Box::new(|_| String::new()),
            refusal: Box::new(|_| None),
            complaint: None,
            judge: None,
            method: None,
            known: Vec::new(),
            features: Vec::new(),
            draw_input,
            write,
            read,
        }
    }

    /// The round that `words` start by naming, or else the first that can read them, and the case that
    /// they spell. With no words, it is the example.
    pub(crate) fn choose(rounds: &mut [Self], mut words: Words) -> Result<(&Self, usize), String> {
        let named = rounds.iter().position(|round| words.skip(round.function));
        let mut refusal = None;
        for index in named.map_or(0..rounds.len(), |named| named..named + 1) {
            match rounds[index].read_case(words.clone()) {
                Ok(case) => return Ok(rounds[index].with_case(case)),
                Err(reason) => drop(refusal.get_or_insert(reason)),
            }
        }
        Err(refusal.unwrap_or_else(|| "this exercise takes no input".to_owned()))
    }

    pub(crate) fn with_case(&mut self, case: Value) -> (&Self, usize) {
        self.cases.push(case);
        (self, self.cases.len() - 1)
    }

    pub(super) fn read_case(&self, mut words: Words) -> Result<Value, String> {
        if words.peek().is_none() {
            let example = self.example.split_whitespace();
            example.for_each(|word| words.push(word.trim_matches('"')));
        }
        let case = (self.read)(&mut words)?;
        match words.peek() {
            None => (self.refusal)(&*case).map_or(Ok(case), Err),
            Some(word) => Err(format!("{word:?} is more than `{}` takes", self.function)),
        }
    }

    pub(crate) fn words(&self, case: usize) -> Vec<String> {
        let mut words = Words::default();
        (self.write)(&*self.cases[case], &mut words);
        words.finish()
    }

    pub(crate) fn picture(&self, case: usize) -> String {
        self.draw(&*self.cases[case])
    }

    /// With `is_named`, the case's words start with the function's name.
    pub(crate) fn describe(&self, case: usize, is_named: bool) -> Case {
        let mut words = self.words(case);
        if is_named || words.is_empty() {
            words.insert(0, self.function.to_owned());
        }
        Case {
            function: self.function.to_owned(),
            words,
            picture: layout::shortened(self.picture(case)),
        }
    }

    pub(super) fn draw(&self, input: &dyn Any) -> String {
        (self.draw_input)(input)
    }

    pub(crate) fn show(&self, result: &Value) -> String {
        layout::shortened((self.draw_result)(&**result))
    }

    pub(crate) fn right_result(&self, case: usize) -> Value {
        (self.right)(&*self.cases[case])
    }

    /// The looks that judging needs.
    pub(crate) fn looks_wanted(&self) -> Looks {
        self.method.as_ref().map_or(Looks::Ignored, |_| Looks::Kept)
    }

    pub(crate) fn run(&self, code: &Code, case: usize, looks: Looks) -> Attempt {
        attempt::attempt(&|| code(&*self.cases[case]), looks)
    }

    /// Like [`Self::fault`], without the cost of saying why.
    pub(crate) fn is_wrong(&self, case: usize, attempt: &Attempt, aspect: Aspect) -> bool {
        match (&attempt.result, &self.judge, aspect) {
            (Ok(got), None, Aspect::Result) => !(self.equal)(&*self.right_result(case), &**got),
            _ => self.fault(case, attempt, aspect).is_some(),
        }
    }

    /// What is wrong with an attempt.
    pub(crate) fn fault(&self, case: usize, attempt: &Attempt, aspect: Aspect) -> Option<Fault> {
        match (&attempt.result, aspect) {
            (Err(panic), _) => Some(Fault::Panic(panic.clone())),
            (Ok(got), Aspect::Result) => self.judge_result(case, &**got).err().map(Fault::Result),
            (Ok(got), Aspect::Method) => {
                let judged = self.method.as_ref()?(&*self.cases[case], &**got, &attempt.looks);
                judged.err().map(Fault::Method)
            }
        }
    }

    fn judge_result(&self, case: usize, got: &dyn Any) -> Outcome {
        let input = &*self.cases[case];
        if let Some(judge) = &self.judge {
            return judge(input, got);
        }
        let right = self.right_result(case);
        match &self.complaint {
            _ if (self.equal)(&*right, got) => Ok(()),
            Some(say) => Err(say(input, &*right, got)),
            None => Err(format!("Your `{}` gives the wrong result here.", self.function).into()),
        }
    }

    /// Adds a right result and the answer's.
    pub(crate) fn with_results(&self, mistake: Mistake, case: usize, attempt: &Attempt) -> Mistake {
        let Ok(got) = &attempt.result else {
            return mistake;
        };
        let label = if self.judge.is_some() {
            "A right one"
        } else {
            "Expected"
        };
        mistake.with_results([
            (label, self.show(&self.right_result(case))),
            ("Got", self.show(got)),
        ])
    }
}
