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
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::canvas("doejo_41_907_hand-in-1.zip", "doejo|41|false|hand-in-1.zip")]
    #[case::late("müllerzoë_LATE_41_907_rows.rs", "müllerzoë|41|true|rows.rs")]
    #[case::older("doe--jo_late_41_907_rows.rs", "doe--jo|41|true|rows.rs")]
    #[case::numbers("de_la_o_41_907_lab_1_2_x.zip", "de_la_o|41|false|lab_1_2_x.zip")]
    #[case::only_text("doejo_41_text.html", "doejo|41|false|")]
    #[case::anonymous("LATE_anon_a8Xk2_907_rows.rs", "|anon_a8Xk2|true|rows.rs")]
    #[case::moodle("Jo O'Doe_41_assignsubmission_file_", "Jo O'Doe|41|false|")]
    #[case::newer("李 明_41_assignsubmission_file", "李 明|41|false|")]
    #[case::no_folders("Jo_41_assignsubmission_file_a_1_2_b.rs", "Jo|41|false|a_1_2_b.rs")]
    #[case::team("Default group_assignsubmission_file", "Default group||false|")]
    #[case::an_exercise("find_the_92_1.rs", "")]
    fn reads_a_name(#[case] name: &str, #[case] parts: &str) {
        let read = super::split(name).map(|(owner, rest)| {
            let [name, id] = [owner.name, owner.id].map(Option::unwrap_or_default);
            format!("{name}|{id}|{}|{rest}", owner.late)
        });
        assert_eq!(read.unwrap_or_default(), parts);
    }
}
