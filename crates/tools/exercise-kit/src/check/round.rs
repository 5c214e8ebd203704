//! One function's check, with its types taken out.

use std::any::Any;

use queens_board::Square;

use crate::worker::{self, Attempt, Looks};
use crate::{Mistake, Outcome, Words};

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
    pub(crate) note: Option<String>,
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

    pub(super) fn draw(&self, input: &dyn Any) -> String {
        (self.draw_input)(input)
    }

    pub(crate) fn show(&self, result: &Value) -> String {
        (self.draw_result)(&**result)
    }

    pub(crate) fn right_result(&self, case: usize) -> Value {
        (self.right)(&*self.cases[case])
    }

    /// The looks that judging needs.
    pub(crate) fn looks_wanted(&self) -> Looks {
        self.method.as_ref().map_or(Looks::Ignored, |_| Looks::Kept)
    }

    pub(crate) fn call(&self, case: usize, looks: Looks) -> Attempt {
        worker::guarded(|| self.run(&self.answer, case, looks))
    }

    pub(crate) fn call_unguarded(&self, case: usize) {
        (self.answer)(&*self.cases[case]);
    }

    pub(crate) fn run(&self, code: &Code, case: usize, looks: Looks) -> Attempt {
        worker::attempt(&|| code(&*self.cases[case]), looks)
    }

    /// Like [`Self::fault`], without the cost of saying why.
    pub(crate) fn is_wrong(&self, case: usize, attempt: &Attempt, aspect: Aspect) -> bool {
        match (&attempt.result, &self.judge, aspect) {
            (Ok(got), None, Aspect::Result) => !(self.equal)(&*self.right_result(case), &**got),
            _ => self.fault(case, attempt, aspect).is_err(),
        }
    }

    /// What is wrong with an attempt.
    pub(crate) fn fault(&self, case: usize, attempt: &Attempt, aspect: Aspect) -> Outcome {
        let input = &*self.cases[case];
        let got = &**attempt
            .result
            .as_ref()
            .map_err(|panic| panic.to_mistake())?;
        if aspect == Aspect::Method {
            let method = self.method.as_ref();
            return method.map_or(Ok(()), |method| method(input, got, &attempt.looks));
        }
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

    /// A fault with the input and, if it lies in the result, both results.
    pub(crate) fn illustrate(
        &self,
        mistake: Mistake,
        case: usize,
        attempt: &Attempt,
        aspect: Aspect,
    ) -> Mistake {
        let mistake = mistake.or_picture(self.picture(case));
        let (Ok(got), Aspect::Result) = (&attempt.result, aspect) else {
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
