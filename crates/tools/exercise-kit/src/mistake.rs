//! What was seen to be wrong with one call.

use std::fmt::Display;

use queens_board::Square;
use serde::{Deserialize, Serialize};

use crate::{layout, show};

/// The result of judging a call.
pub type Judgement = Result<(), Mistake>;

/// What was seen to be wrong with one call. It never says why: see [`Check::known`](crate::Check::known).
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[must_use]
pub struct Mistake {
    pub(crate) headline: String,
    pub(crate) picture: Option<String>,
    pub(crate) details: Vec<(String, String)>,
    pub(crate) hides_results: bool,
    /// The row and column indexes of the two queens that were [`missed`](Self::missed).
    pub missed_attack: Option<[(usize, usize); 2]>,
}

impl Mistake {
    /// Starts with a sentence such as "Your `is_safe` says this board is safe, but it is not."
    pub fn new(headline: impl Into<String>) -> Self {
        Self {
            headline: layout::shortened(headline.into()),
            ..Self::default()
        }
    }

    /// Adds a labelled value. One of several lines is drawn beside the input, if there is room.
    pub fn detail(mut self, label: &str, value: impl Display) -> Self {
        let value = layout::shortened(value.to_string());
        self.details.push((label.to_owned(), value));
        self
    }

    /// Lists the squares that are missing from `got`, extra in it, or in it too often.
    pub fn comparing_squares(mut self, right: &[Square], got: &[Square]) -> Self {
        let mut extra = got.to_vec();
        let mut missing = Vec::new();
        for &square in right {
            match extra.iter().position(|&other| other == square) {
                Some(index) => drop(extra.remove(index)),
                None => missing.push(square),
            }
        }
        let (repeated, extra): (Vec<_>, _) = extra.iter().partition(|it| right.contains(it));
        let labels = ["Missing", "Extra", "Repeated"];
        for (label, squares) in labels.iter().zip([missing, extra, repeated]) {
            if !squares.is_empty() {
                self = self.detail(label, show::list(&squares));
            }
        }
        self
    }

    /// Draws this instead of the input. An empty picture draws nothing.
    pub fn picture(mut self, picture: impl Into<String>) -> Self {
        self.picture = Some(layout::shortened(picture.into()));
        self
    }

    /// Leaves the two results out of the report, where they are too long to help.
    pub fn without_results(mut self) -> Self {
        self.hides_results = true;
        self
    }

    /// Names the attack that the answer missed, for a replay to point out.
    pub fn missed(mut self, one: Square, other: Square) -> Self {
        self.missed_attack = Some([one.into(), other.into()]);
        self
    }
}

impl<Text: Into<String>> From<Text> for Mistake {
    fn from(headline: Text) -> Self {
        Self::new(headline)
    }
}
