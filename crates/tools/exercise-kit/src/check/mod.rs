//! Describing how one function is checked.
//!
//! These builders only wrap closures. The work is done on a [`Round`], which has no type parameters,
//! so that no exercise has to compile it.

mod attempt;
mod audit;
mod diagnosis;
mod round;

use std::fmt::Debug;
use std::marker::PhantomData;

use queens_board::Square;

use crate::report::Note;
use crate::{Judgement, Mistake, Typed};
pub(crate) use attempt::Attempt;
use round::Code;
pub use round::Round;
pub(crate) use round::{Aspect, Value};

/// Some inputs to try, smallest first.
#[must_use]
pub struct Cases<Input> {
    noun: &'static str,
    inputs: Vec<Input>,
    draw: Box<dyn Fn(&Input) -> String>,
}

/// How one function is checked on some [`Cases`]. Finish with [`done`](Self::done).
#[must_use]
pub struct Check<Input, Output>(Round, PhantomData<(Input, Output)>);

/// Known mistakes, each a sentence and the code that makes it. Write them with [`mistakes!`](crate::mistakes).
pub type Mistakes<Code> = &'static [(&'static str, Code)];

/// Lists constants as [`Mistakes`]. A constant's doc comment is its sentence: see [`Check::known`].
/// Where one function makes all the mistakes, name them in an `enum`, which gets the list as `ALL`.
#[macro_export]
macro_rules! mistakes {
    ($($(#[doc = $line:literal])+ const $name:ident: $code:ty = $function:expr;)*) => {{
        $(const $name: $code = $function;)*
        &[$((concat!($($line),+), $name)),*]
    }};
    ($(#[$meta:meta])* $shown:vis enum $kind:ident { $($(#[doc = $line:literal])+ $name:ident,)* }) => {
        $(#[$meta])* $shown enum $kind { $($name),* }
        impl $kind {
            const ALL: $crate::Mistakes<Self> = &[$((concat!($($line),+), Self::$name)),*];
        }
    };
}

fn cast<T: 'static>(value: &Value) -> &T {
    let value = value.downcast_ref();
    value.expect("a round holds the types that it was built with")
}

fn erase<Input: 'static, Output: 'static>(code: impl Fn(&Input) -> Output + 'static) -> Code {
    Box::new(move |input| Box::new(code(cast(input))))
}

impl<Input: Typed> Cases<Input> {
    /// `noun` is a plural, such as "boards". `draw` makes a picture of an input: see [`show`](crate::show).
    pub fn new(
        noun: &'static str,
        inputs: impl IntoIterator<Item = Input>,
        draw: impl Fn(&Input) -> String + 'static,
    ) -> Self {
        let (inputs, draw) = (Vec::from_iter(inputs), Box::new(draw));
        assert!(!inputs.is_empty(), "there are no {noun} to try");
        Self { noun, inputs, draw }
    }

    /// Compares the learner's `function` with the `right` result on every case.
    ///
    /// `answer` calls it, and may put its result in a standard form, say by sorting. It must not look
    /// at a board or use the kit, since that would count as the learner's doing.
    pub fn check<Output: PartialEq + Debug + 'static>(
        self,
        function: &'static str,
        answer: impl Fn(&Input) -> Output + 'static,
        right: impl Fn(&Input) -> Output + 'static,
    ) -> Check<Input, Output> {
        let headline = format!("Your `{function}` gives the wrong result here.");
        let round = Round {
            function,
            noun: self.noun,
            example: "",
            meaning: "",
            needs_its_name: false,
            seconds: 2,
            note: None,
            cases: Vec::from_iter(self.inputs.into_iter().map(|it| Box::new(it) as Value)),
            live_case: None,
            answer: erase(answer),
            right: erase(right),
            model: None,
            equal: |a, b| cast::<Output>(a) == cast(b),
            draw_case: Box::new(move |input| (self.draw)(cast(input))),
            draw_result: Box::new(|result| format!("{:?}", cast::<Output>(result))),
            write: |input, words| cast::<Input>(input).write(words),
            read: |words| Ok(Box::new(Input::read(words)?)),
            refusals: Vec::new(),
            complaint: Box::new(move |_, _, _| Mistake::new(&headline)),
            judge: None,
            method: None,
            known: Vec::new(),
            features: Vec::new(),
        };
        Check(round, PhantomData)
    }
}

impl<Input: 'static, Output: 'static> Check<Input, Output> {
    /// The task's example as `cargo course run` takes it, and what its words are.
    pub fn typed_like(mut self, example: &'static str, meaning: &'static str) -> Self {
        (self.0.example, self.0.meaning) = (example, meaning);
        self
    }

    /// Makes this a dialog. With no input, `cargo course run` uses this case, which should
    /// [`ask`](crate::ask) a person.
    pub fn with_a_person(mut self, case: Input) -> Self {
        self.0.live_case = Some(Box::new(case));
        self
    }

    /// Allows one case this long instead of two seconds. Give a hundred times what it needs.
    pub fn patience(mut self, seconds: u64) -> Self {
        self.0.seconds = seconds;
        self
    }

    /// Refuses a typed input that its type allows for but the task does not, with this `reason`.
    pub fn refusing(self, reason: &'static str, is_refused: fn(&Input) -> bool) -> Self {
        self.refusing_with(move |input| is_refused(input).then(|| reason.to_owned()))
    }

    /// Like [`refusing`](Self::refusing), where the reason depends on the input.
    pub fn refusing_with(mut self, reason: impl Fn(&Input) -> Option<String> + 'static) -> Self {
        self.0.refusals.push(Box::new(move |it| reason(cast(it))));
        self
    }

    /// Draws a result like this, and not as `{:?}` does.
    pub fn drawn(mut self, draw: impl Fn(&Output) -> String + 'static) -> Self {
        self.0.draw_result = Box::new(move |result| draw(cast(result)));
        self
    }

    /// Says how a wrong result differs, given the input, the right result and the learner's.
    /// The report adds both results.
    pub fn complaint<Said: Into<Mistake>>(
        mut self,
        say: impl Fn(&Input, &Output, &Output) -> Said + 'static,
    ) -> Self {
        self.0.complaint =
            Box::new(move |it, right, got| say(cast(it), cast(right), cast(got)).into());
        self
    }

    /// Where several results are right: judges one, and says what is wrong with it.
    pub fn judged_by(mut self, judge: impl Fn(&Input, &Output) -> Judgement + 'static) -> Self {
        self.0.judge = Some(Box::new(move |it, got, _| judge(cast(it), cast(got))));
        self
    }

    /// Judges the squares that the answer looked at, in order, once all its results are right.
    ///
    /// If the answer prints, a fault here is only advice, unless its looks are exactly those of a
    /// known mistake.
    pub fn method(
        mut self,
        judge: impl Fn(&Input, &Output, &[Square]) -> Judgement + 'static,
    ) -> Self {
        let judge = move |it: &Value, got: &Value, looks: &[_]| judge(cast(it), cast(got), looks);
        self.0.method = Some(Box::new(judge));
        self
    }

    /// Code that looks at the board as often as the model answer does. Only its looks are counted.
    pub fn model_looks<Any: 'static>(mut self, model: impl Fn(&Input) -> Any + 'static) -> Self {
        self.0.model = Some(erase(model));
        self
    }

    /// A mistake that people make, and code that makes it.
    ///
    /// The report names it only if the answer does as `code` does on every case: the same result,
    /// the same kind of panic, and for a fault of [method](Self::method), the same looks.
    /// `cause` follows the words "It behaves exactly like code that", and may go on to give advice.
    /// That advice must suit every answer that behaves so.
    pub fn known(
        mut self,
        cause: impl Into<String>,
        code: impl Fn(&Input) -> Output + 'static,
    ) -> Self {
        self.0.known.push((cause.into(), erase(code)));
        self
    }

    /// Adds each of these as a [`known`](Self::known) mistake.
    pub fn mistakes(self, mistakes: Mistakes<fn(&Input) -> Output>) -> Self {
        self.mistakes_by(mistakes, |code, input| code(input))
    }

    /// Adds mistakes whose code has a shape of its own. `call` runs one on a case.
    pub fn mistakes_by<Code: Copy>(
        self,
        mistakes: Mistakes<Code>,
        call: impl Fn(Code, &Input) -> Output + Copy + 'static,
    ) -> Self {
        mistakes.iter().fold(self, |check, &(cause, code)| {
            check.known(cause.trim(), move |input| call(code, input))
        })
    }

    /// Lets a function go on with the description. That is usually one in `mistakes.rs`.
    pub fn with(self, more: impl FnOnce(Self) -> Self) -> Self {
        more(self)
    }

    /// Something that may be true of a case, as a clause such as "a queen is in row 8".
    /// With no cause to name, the report gives the features that set the failing cases apart.
    pub fn feature(
        mut self,
        clause: impl Into<String>,
        has: impl Fn(&Input) -> bool + 'static,
    ) -> Self {
        let has = Box::new(move |input: &Value| has(cast(input)));
        self.0.features.push((clause.into(), has));
        self
    }

    /// A part of the task that behaviour cannot show. A pass says "This check cannot see", then
    /// `what`, and then asks the `question`.
    pub fn cannot_see(mut self, what: &str, question: &str) -> Self {
        self.0.note = Some(Note::CannotSee(what.to_owned(), question.to_owned()));
        self
    }

    /// Ends the description.
    pub fn done(self) -> Round {
        self.0
    }
}
