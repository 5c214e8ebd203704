//! One exercise, and where its files are.

use std::path::Path;
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

/// One exercise. Its paths are from the root of the course, with `/` on every platform.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The name of its folder and of its test target.
    pub name: String,
    /// Its chapter's number.
    pub chapter: u32,
    /// Its chapter's folder, like `04-line-by-line`.
    pub chapter_folder: String,
    /// What its `about.toml` says.
    pub about: About,
    /// The text that its `exercise.rs` starts with. It is empty until it has been recorded.
    pub starter: String,
    /// An instructor picked its chapter for a student edition.
    pub(crate) is_assigned: bool,
}

/// The contents of an `about.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    /// The heading of its card.
    pub title: String,
    /// What the learner does.
    pub kind: Kind,
    /// An estimate of how long it takes.
    pub minutes: u32,
    /// The curriculum rows that it answers.
    #[serde(default)]
    pub covers: Vec<String>,
    /// The page where its card stands, from `book/src`.
    pub page: String,
    /// The page that a report says to read again, if that is not `page`.
    pub reread: Option<String>,
    /// The task in a sentence, which opens a report.
    pub task: String,
    /// A sentence or two of Markdown for its card.
    pub summary: String,
    /// The gentlest comes first.
    pub hints: Vec<String>,
    /// The modules of the check that the starter imports. An answer may reach no others.
    #[serde(default)]
    pub imports: Vec<String>,
    /// What the task says about the method.
    #[serde(default, rename = "rule")]
    pub rules: Vec<Rule>,
}

/// A limit on an answer's code. Comments, strings and the learner's own tests do not count.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// Holds only this function to it, with the functions that it calls.
    pub function: Option<String>,
    /// The code must have one of these.
    #[serde(default)]
    pub needs: Vec<String>,
    /// It must have none of these. A call is written `.ray()`, whatever its arguments.
    #[serde(default)]
    pub forbids: Vec<String>,
    /// What the exercise is for, as the report says it.
    pub purpose: String,
}

impl About {
    /// The page to read again, under the title that it has in the course at `root`.
    pub fn page_to_reread(&self, root: &Path) -> Option<String> {
        let page = self.reread.as_ref().unwrap_or(&self.page);
        let contents = fs::read_to_string(root.join("book/src/SUMMARY.md")).ok()?;
        let link_end = format!("]({page})");
        let mut lines = contents.lines();
        let (_, title) =
            lines.find_map(|it| it.trim_end().strip_suffix(&link_end)?.split_once('['))?;
        Some(match page.split('-').next()?.parse::<u32>() {
            Ok(chapter) => format!("\"{title}\" (chapter {chapter})"),
            Err(_) => format!("\"{title}\""),
        })
    }
}

/// What the learner does in an exercise. Displays as it is spelt in `about.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Writes new code.
    Write,
    /// Changes code that works.
    Modify,
    /// Finds and mends a bug.
    Debug,
    /// Works out a number.
    Count,
    /// Writes tests that catch planted bugs.
    WriteTests,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Write => "write",
            Self::Modify => "modify",
            Self::Debug => "debug",
            Self::Count => "count",
            Self::WriteTests => "write-tests",
        })
    }
}

impl Exercise {
    /// Is it in chapter 0, which a learner may skip unless it was assigned?
    pub fn is_primer(&self) -> bool {
        self.chapter == 0 && !self.is_assigned
    }

    /// Is it off the main route, which goes from chapter 6 to chapter 11? Not if an instructor chose it.
    pub fn is_elective(&self) -> bool {
        (7..=10).contains(&self.chapter) && !self.is_assigned
    }

    /// A second model answer with another representation, which only some keys have.
    pub fn rival(&self) -> String {
        format!("{}/right/rival.rs", self.key())
    }

    /// The folder that holds `exercise.rs`, `test.rs` and `about.toml`.
    pub fn folder(&self) -> String {
        format!("exercises/{}/{}", self.chapter_folder, self.name)
    }

    /// The one file that the learner edits.
    pub fn file(&self) -> String {
        format!("{}/exercise.rs", self.folder())
    }

    /// The test target.
    pub fn test(&self) -> String {
        format!("{}/test.rs", self.folder())
    }

    /// The folder that holds the answers, right and wrong.
    pub fn key(&self) -> String {
        format!("exercises/key/{}", self.name)
    }

    /// The model answer.
    pub fn solution(&self) -> String {
        format!("{}/solution.rs", self.key())
    }
}
