//! What can be said of a student's file without testing it. It could be anything at all.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::runner::{Outcome, Verdict};

pub const MOST_BYTES: usize = 256 * 1024;

/// The file's text, or a verdict if it is not fit to be tested.
pub fn text(bytes: Vec<u8>) -> Result<String, Verdict> {
    let refuse = |outcome, why: &str| Err(Verdict::new(outcome, why));
    if bytes.len() > MOST_BYTES {
        let why = format!("It is larger than {} KB.", MOST_BYTES / 1024);
        return refuse(Outcome::NotCompiling, &why);
    }
    let Ok(text) = String::from_utf8(bytes) else {
        return refuse(Outcome::NotCompiling, "It is not UTF-8.");
    };
    Ok(text)
}

/// The same for files that differ only in lines of comment and in how an editor saved them.
/// So a starter is still known after its task is reworded.
pub fn gist(bytes: &[u8]) -> u64 {
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_start_matches('\u{feff}').lines();
    let code = lines.filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//"));
    let mut hasher = DefaultHasher::new();
    code.for_each(|line| line.trim_end().hash(&mut hasher));
    hasher.finish()
}
