//! A file that a student handed in. It could be anything at all.

use anyhow::Result;
use course_catalog::Exercise;
use encoding_rs::{UTF_8, WINDOWS_1252};

use super::entries::Entry;

pub const MOST_KB: u64 = 256;

pub struct Submission {
    pub path: String,
    pub text: String,
    pub is_too_large: bool,
}

pub fn read(entry: &Entry) -> Result<Submission> {
    let mut bytes = Vec::new();
    let size = entry.copy_to(&mut bytes, MOST_KB * 1024 + 1)?;
    // A byte-order mark overrules this choice, and so UTF-16 is read too.
    let encoding = str::from_utf8(&bytes).map_or(WINDOWS_1252, |_| UTF_8);
    Ok(Submission {
        path: entry.path.clone(),
        text: encoding.decode(&bytes).0.into_owned(),
        is_too_large: size > MOST_KB * 1024,
    })
}

impl Submission {
    pub fn is_starter_of(&self, exercise: &Exercise) -> bool {
        !self.is_too_large && has_same_code(&self.text, &exercise.starter)
    }
}

/// Do they differ only in lines of comment and in line endings? So a starter is still known after
/// its task is reworded.
pub fn has_same_code(one: &str, other: &str) -> bool {
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
    let [one, other] = [one, other].map(|text| text.lines().map(str::trim_end).filter(is_code));
    one.eq(other)
}
