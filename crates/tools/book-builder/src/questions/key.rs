//! A question's right answer, and checking it against the code.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use queens_board::Square;
use thousands::Separable;

use super::{Choice, Question};
use crate::squares;

/// The right answer, in the form in which the reader gives theirs.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    /// The right option, and its letter.
    Choice(char, &'a Choice),
    Number(f64),
    Squares(&'a [Square]),
    Open,
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Choice(letter, right) => write!(f, "({letter}) {}", right.text),
            Self::Number(number) => f.write_str(&number.separate_with_commas()),
            Self::Squares(key) => f.write_str(&key.iter().join(" ")),
            Self::Open => Ok(()),
        }
    }
}

impl Question {
    pub fn key(&self) -> Key<'_> {
        match (self.lettered().find(|(_, it)| it.right), self.number) {
            (Some((letter, right)), _) => Key::Choice(letter, right),
            (_, Some(number)) => Key::Number(number),
            _ if self.squares.0.is_empty() => Key::Open,
            _ => Key::Squares(&self.squares.0),
        }
    }

    /// Fails if the fact that its `check` names contradicts its key.
    pub fn check_key(&self, fact: impl Fn(&str) -> Result<String>) -> Result<()> {
        let Some(check) = &self.check else {
            return Ok(());
        };
        let mut computed = fact(check)?;
        let written = match self.key() {
            Key::Number(number) => number.to_string(),
            Key::Squares(key) => {
                computed = computed.split_whitespace().sorted().join(" ");
                squares::write(key.iter().copied().sorted())
            }
            Key::Choice(_, right) => right.value.clone().context("the key needs a `value`")?,
            Key::Open => bail!("an open question has no key to check"),
        };
        ensure!(
            written == computed,
            "the key says {written:?}, but `{check}` gives {computed:?}"
        );
        Ok(())
    }
}
