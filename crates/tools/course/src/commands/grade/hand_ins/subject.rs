//! Which exercise a file is about.

use std::sync::LazyLock;

use course_catalog::Exercise;
use regex_lite::Regex;

use super::owner;

/// The course's folders whose files may share a name with an exercise.
const NOT_FOR_ANSWERS: [&str; 5] = ["crates", "book", "tests", "key", "experiments"];
const OTHER_ARCHIVES: &str = ".7z .rar .tar .gz .tgz .xz .txz .bz2 .tbz2 .zst .zipx .bundle";

/// What Canvas, browsers and file managers add to a name that is taken.
static COPY_MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(-\d+|-[0-9a-f-]{36}| ?\(\d+\)|( -)? copy( \d+)?| \d+)$").expect("it is valid")
});

pub enum Subject<'a> {
    Exercise(&'a Exercise),
    /// It is Rust, but its path names no exercise.
    Unnamed,
    /// It is an archive that is not a zip.
    Unopened,
    Nothing,
}

/// What the path of a file says.
pub fn of_path<'a>(path: &str, exercises: &'a [Exercise]) -> Subject<'a> {
    let parts: Vec<&str> = path.rsplit('/').collect();
    let (file, folders) = (parts[0].to_lowercase(), &parts[1..]);
    if OTHER_ARCHIVES.split(' ').any(|end| file.ends_with(end)) {
        return Subject::Unopened;
    }
    if !file.trim_end_matches(".txt").ends_with(".rs") {
        return Subject::Nothing;
    }
    let named = |part: &str| {
        let names = spellings(part);
        let find = |name: &String| exercises.iter().find(|it| it.name == *name);
        names.iter().find_map(find)
    };
    let owner = folders.first().and_then(|folder| named(folder));
    let is_the_courses = folders.iter().any(|it| NOT_FOR_ANSWERS.contains(it));
    // The tests keep files of their own beside an exercise, and in its chapter's folder.
    let is_chapter = |two: &[&str]| two[1] == "exercises" && two[0].starts_with(char::is_numeric);
    let is_in_a_chapter = folders.windows(2).any(is_chapter);
    match (owner, named(parts[0])) {
        (Some(owner), _) if spellings(parts[0]).contains(&"exercise".to_owned()) => {
            Subject::Exercise(owner)
        }
        _ if is_the_courses || path.ends_with("exercises/lib.rs") => Subject::Nothing,
        (_, None) if is_in_a_chapter => Subject::Nothing,
        (_, Some(exercise)) => Subject::Exercise(exercise),
        (_, None) => Subject::Unnamed,
    }
}

/// Every starter says how to check it, and most students leave that line in.
pub fn of_text<'a>(text: &str, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
    let comments = text.lines().filter(|line| line.starts_with("//!"));
    let named = comments.filter_map(|line| line.split_once("--test ")?.1.split(' ').next());
    let mut named = named.filter_map(|name| exercises.iter().find(|it| it.name == name));
    let first = named.next()?;
    named.all(|it| it.name == first.name).then_some(first)
}

/// What a file or a folder may have been called at first, as an exercise's name would be spelt.
fn spellings(name: &str) -> Vec<String> {
    let name = owner::split(name).map_or(name, |(_, rest)| rest);
    let name = name.to_lowercase();
    let mut stem = name.split('.').next().unwrap_or_default();
    let mut spellings = vec![stem.replace(['-', ' '], "_")];
    while let Some(mark) = COPY_MARK.find(stem) {
        stem = &stem[..mark.start()];
        spellings.push(stem.replace(['-', ' '], "_"));
    }
    spellings
}

#[cfg(test)]
mod tests;
