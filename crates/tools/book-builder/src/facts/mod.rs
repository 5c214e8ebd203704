//! Figures in the prose and keys of questions, computed rather than typed.

pub mod beyond;
pub mod board;
pub mod ladder;
pub mod pieces;
mod solving;
pub mod splits;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use thousands::Separable;

use crate::snippets::{self, Snippets};

/// How a fact is called, like `ray DIRECTION SQUARE`, and what computes it from the words after
/// its name. It gets one word for each parameter, and any number for a last one that ends in `...`.
type Fact = (&'static str, fn(&[&str]) -> Result<String>);

const REGISTRY: &[&[Fact]] = &[
    board::FACTS,
    pieces::FACTS,
    solving::FACTS,
    beyond::FACTS,
    ladder::FACTS,
    splits::FACTS,
];

/// Computes `NAME [ARGUMENTS]`.
pub fn compute(call: &str, snippets: &Snippets) -> Result<String> {
    let words: Vec<&str> = call.split_whitespace().collect();
    if let ["outcome", path] = words[..] {
        return snippets.outcome(path);
    }
    let (&name, arguments) = words.split_first().context("name a fact")?;
    let facts = || REGISTRY.iter().copied().flatten();
    let Some((usage, fact)) = facts().find(|(it, _)| it.split(' ').next() == Some(name)) else {
        let known = facts().map(|(usage, _)| usage).join(", ");
        bail!("there is no fact called {name}; choose from outcome PATH, {known}");
    };
    let (given, wanted) = (words.len(), usage.split(' ').count());
    let fits = given == wanted || (usage.ends_with("...") && given + 1 >= wanted);
    ensure!(fits, "write this fact as `{usage}`");
    fact(arguments)
}

/// A fact's value as a sentence holds it. A whole number gets its commas.
pub fn in_prose(value: String) -> Result<String> {
    if snippets::is_failure(&value) {
        bail!("the page quotes its output, but it {value}");
    }
    let number = value.parse::<u64>();
    Ok(number.map_or(value, |number| number.separate_with_commas()))
}

fn show(value: impl ToString) -> Result<String> {
    Ok(value.to_string())
}

/// The one that displays as `name`, with hyphens for spaces.
fn named<T: ToString>(all: impl IntoIterator<Item = T>, name: &str) -> Result<T> {
    let is_named = |it: &T| it.to_string().replace(' ', "-") == name;
    all.into_iter()
        .find(is_named)
        .context(format!("nothing is called {name}"))
}
