//! Saying what is wrong, and showing where.

use queens_program::printable;

/// How many characters of a long line are shown on either side of the fault.
const CONTEXT: usize = 60;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why some input is not a board. It displays the line, the cause and the place, and holds
/// none of the input's control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(crate) String);

/// A line of the input, as messages quote it.
#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// "line 4" and then `predicate`, pointing at `part` of the line, or else at all of it.
    pub fn fault(&self, part: &str, predicate: &str) -> ReadError {
        let Self { number, text } = self;
        let is_found = !part.is_empty() && text.contains(part);
        let part = if is_found { part } else { text.trim() };
        let (before, rest) = text.split_at(text.find(part).unwrap_or(0));
        let hidden = before.chars().count().saturating_sub(CONTEXT);
        let before = printable(&String::from_iter(before.chars().skip(hidden)));
        let indent = " ".repeat(before.chars().count());
        let shown = (before + &printable(&format!("{rest:.CONTEXT$}"))).replace('\t', " ");
        let margin = " ".repeat(number.to_string().len());
        let carets = "^".repeat(part.chars().count().clamp(1, CONTEXT));
        let place = format!("  {number} | {}\n  {margin} | {indent}", shown.trim_end());
        let predicate = printable(predicate);
        ReadError(format!("line {number}{predicate}\n{place}{carets}"))
    }
}

/// A piece of the text that is short enough to stand in a message.
pub fn excerpt(text: &str) -> String {
    let is_long = text.chars().count() > CONTEXT;
    format!("{text:.CONTEXT$}{}", if is_long { "..." } else { "" })
}
