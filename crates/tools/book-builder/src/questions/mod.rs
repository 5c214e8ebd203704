//! The Stop & Predict questions, as written in `book/questions`.

mod fairness;
mod key;
mod order;
mod render;
mod shape;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::squares::Squares;
use crate::{markup, sources};

pub use key::Key;
pub use render::SHORT_COURSE;
pub use text::{for_top_page, is_block_directive};

const FOLDER: &str = "book/questions";

/// One question. Its text is Markdown, and may hold directives.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    /// Readers' browsers store answers under this, so it never changes.
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub place: Place,
    pub covers: Vec<String>,
    /// What its page has already shown, for wherever the question stands without that page.
    pub context: Option<String>,
    pub prompt: String,
    pub answer: String,
    /// For the teaching notes, which insist on it. A student edition has neither.
    pub misconception: String,
    /// The queens that stand on the board when the answer is a set of squares.
    pub queens: Squares,
    /// Whether the reader can only guess. A wrong guess is not listed as missed.
    pub guess: bool,
    /// The fact that must agree with the key.
    pub check: Option<String>,
    number: Option<f64>,
    squares: Squares,
    pub options: Vec<Choice>,
    /// Whether the options read best as they are written, and so must not be shuffled.
    ordered: bool,
    pub rubric: Vec<String>,
}

/// Where a question stands in the book.
#[derive(Default)]
pub struct Place {
    /// Like `3.4`: the same on its page, on the worksheet and in the key.
    pub number: String,
    /// Its page, from the root of the site.
    pub address: String,
    /// Its turn in the short course, like `5 of 16`.
    pub stop: Option<String>,
}

/// One option of a multiple-choice question.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub text: String,
    pub right: bool,
    /// Why a wrong option tempts, and why it is wrong.
    pub why: Option<String>,
    /// What the question's `check` gives if this option is right.
    value: Option<String>,
}

impl Question {
    /// The options, lettered alike on the page, on the worksheet and in the key.
    pub fn lettered(&self) -> impl Iterator<Item = (char, &Choice)> {
        ('A'..).zip(&self.options)
    }
}

/// Every question, by its id.
pub fn load() -> Result<BTreeMap<String, Question>> {
    let mut all = BTreeMap::new();
    for path in sources::files_under(FOLDER) {
        if path.extension().is_some_and(|end| end == "toml") {
            let path = path.to_string_lossy();
            for question in read(&path).with_context(|| format!("{path} is malformed"))? {
                let id = question.id.clone();
                ensure!(!all.contains_key(&id), "two questions are called {id}");
                all.insert(id, question);
            }
        }
    }
    fairness::check(all.values())?;
    Ok(all)
}

/// The questions of one chapter.
fn read(path: &str) -> Result<Vec<Question>> {
    let mut chapter = Vec::new();
    for (id, mut question) in toml::from_str::<BTreeMap<String, Question>>(&markup::read(path)?)? {
        question.check_shape().context(format!("in {id}"))?;
        question.escape_false_lists();
        chapter.push(Question { id, ..question });
    }
    order::deal(&mut chapter);
    Ok(chapter)
}
