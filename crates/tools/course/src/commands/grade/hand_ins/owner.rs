//! What Canvas and Moodle put in front of the name of a student's file.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;

/// Moodle's, then Canvas's for anonymous marking, then Canvas's own. After a student's id, Canvas
/// puts the file's, unless the student gave only some text or a link.
static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [
        r"^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_[a-z]+_?",
        r"^(?<late>LATE_)?(?<id>anon_[0-9A-Za-z]{5})_(\d+_|(text|link)\.html$)",
        r"^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>\d+)_(\d+_|(text|link)\.html$)",
    ]
    .map(|pattern| Regex::new(pattern).expect("the patterns are valid"))
});

/// Whose work it is, as far as the download says.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Owner {
    pub name: Option<String>,
    pub id: Option<String>,
    pub late: bool,
    /// The whole name in the download. Both systems need it on a file that goes back.
    #[serde(skip)]
    pub download: Option<String>,
}

/// The owner of a file or a folder, and the name that the student gave it.
pub fn split(name: &str) -> Option<(Owner, &str)> {
    let found = PATTERNS.iter().find_map(|it| it.captures(name))?;
    let part = |name| found.name(name).map(|it| it.as_str().to_owned());
    let owner = Owner {
        name: part("name"),
        id: part("id"),
        late: part("late").is_some(),
        download: Some(name.to_owned()),
    };
    Some((owner, &name[found[0].len()..]))
}

#[cfg(test)]
mod tests;
