//! What was seen to be wrong with one call.

use std::fmt::{self, Display};

use queens_board::Square;
use serde::{Deserialize, Serialize};

use crate::{layout, show};

/// The result of judging a call.
pub type Outcome = Result<(), Mistake>;

/// What was seen to be wrong with one call. It never says why: see [`Check::known`](crate::Check::known).
#[derive(Clone, Debug, Deserialize, Serialize)]
#[must_use]
pub struct Mistake(Box<Parts>);

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
struct Parts {
    headline: String,
    picture: Option<String>,
    details: Vec<(String, String)>,
    hides_results: bool,
    missed: Option<[(usize, usize); 2]>,
}

impl Mistake {
    /// Starts with a sentence such as "Your `is_safe` says this board is safe, but it is not."
    pub fn new(headline: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            headline: layout::shortened(headline.into()),
            ..Parts::default()
        }))
    }

    /// Adds a labelled value. One of several lines is drawn beside the input, if there is room.
    pub fn detail(mut self, label: &str, value: impl Display) -> Self {
        let value = layout::shortened(value.to_string());
        self.0.details.push((label.to_owned(), value));
        self
    }

    /// Lists the squares that are missing from `got`, extra in it, or in it too often.
    pub fn comparing_squares(self, right: &[Square], got: &[Square]) -> Self {
        let mut extra = got.to_vec();
        let mut missing = Vec::new();
        for &square in right {
            match extra.iter().position(|&other| other == square) {
                Some(index) => drop(extra.remove(index)),
                None => missing.push(square),
            }
        }
        let (repeated, extra): (Vec<_>, _) = extra.iter().partition(|it| right.contains(it));
        [
            ("Missing", missing),
            ("Extra", extra),
            ("Repeated", repeated),
        ]
        .into_iter()
        .filter(|(_, squares)| !squares.is_empty())
        .fold(self, |it, (label, squares)| {
            it.detail(label, show::list(&squares))
        })
    }

    /// Draws this instead of the input. An empty picture draws nothing.
    pub fn picture(mut self, picture: impl Into<String>) -> Self {
        self.0.picture = Some(layout::shortened(picture.into()));
        self
    }

    /// Leaves the two results out of the report, where they are too long to help.
    pub fn without_results(mut self) -> Self {
        self.0.hides_results = true;
        self
    }

    /// Names the attack that the answer missed, for a replay to point out.
    pub fn missed(mut self, one: Square, other: Square) -> Self {
        self.0.missed = Some([one, other].map(|it| (it.row(), it.col())));
        self
    }

    /// The row and column indexes of the two queens that were [`missed`](Self::missed).
    pub fn missed_attack(&self) -> Option<[(usize, usize); 2]> {
        self.0.missed
    }

    pub(crate) fn headline(&self) -> &str {
        &self.0.headline
    }

    pub(crate) fn or_picture(mut self, picture: String) -> Self {
        self.0.picture.get_or_insert(picture);
        self
    }

    pub(crate) fn with_results(mut self, results: [(&str, String); 2]) -> Self {
        if !self.0.hides_results {
            let results = results.map(|(label, value)| (label.to_owned(), value));
            self.0.details.splice(..0, results);
        }
        self
    }
}

impl From<String> for Mistake {
    fn from(headline: String) -> Self {
        Self::new(headline)
    }
}

impl From<&str> for Mistake {
    fn from(headline: &str) -> Self {
        Self::new(headline)
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Parts {
            headline,
            picture,
            details,
            ..
        } = &*self.0;
        let mut paragraphs = vec![layout::wrap(headline)];
        paragraphs.extend(layout::exhibits(picture.as_deref().unwrap_or(""), details));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        f.write_str(&paragraphs.join("\n\n"))
    }
}
