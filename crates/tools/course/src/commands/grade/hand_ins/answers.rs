//! Picks one student's answer to each exercise, or says why it cannot.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use course_catalog::Exercise;

use super::entries::{Entry, Source};
use super::subject::{self, Subject};
use super::submission::{self, Submission};
use super::{HandIn, owner, unpack};
use crate::terminal::listed;

#[derive(Default)]
pub struct Answers {
    /// One for each exercise of the assignment.
    pub found: Vec<Found>,
    /// Reasons to think that the student did more than was found.
    pub doubts: Vec<String>,
    /// What else the instructor and the student should both know.
    pub notes: Vec<String>,
}

pub enum Found {
    Attempt(Submission),
    Starter,
    Several,
    Nothing,
}

impl Answers {
    pub fn of(hand_in: HandIn, all: &[Exercise], set: &[&Exercise], scratch: &Path) -> Self {
        let mut answers = Self::default();
        let refused = |error| anyhow::anyhow!("It is refused: {error}.");
        let files =
            (hand_in.entries).and_then(|it| unpack::all_files(it, scratch).map_err(refused));
        let files = files.inspect_err(|error| answers.doubts.push(error.to_string()));
        let files = files.unwrap_or_default();
        let (mut by_exercise, others) = answers.sort(&files, all);

        let paths = by_exercise.values().flatten().map(|file| &file.path);
        let owners = paths.filter_map(|path| path.split('/').find_map(owner::split));
        if BTreeSet::from_iter(owners.map(|(owner, _)| owner.id)).len() > 1 {
            by_exercise.clear();
            let doubt = "It holds the work of several students. Grade it with --class.";
            answers.doubts.push(doubt.to_owned());
        }
        let mut attempts = all.iter().flat_map(|exercise| {
            let files = by_exercise.get(exercise.name.as_str()).into_iter();
            files.flatten().filter(|file| !file.is_starter_of(exercise))
        });
        let is_a_copy = others.iter().any(|path| path.ends_with("Cargo.toml"));
        let unread = listed(others).filter(|_| attempts.next().is_none() && !is_a_copy);

        let mut copies = BTreeSet::new();
        for exercise in set {
            let files = by_exercise.remove(exercise.name.as_str());
            let found = answers.choose(exercise, files.unwrap_or_default());
            if let Found::Attempt(file) = &found {
                copies.extend(copy_of(exercise, &file.path).map(|it| format!("{it}exercises")));
            }
            answers.found.push(found);
        }
        if let Some(copies) = listed(&copies).filter(|_| copies.len() > 1) {
            (answers.notes).push(format!("Its answers come from several copies: {copies}."));
        }
        let is_empty = answers.found.iter().all(|it| matches!(it, Found::Nothing));
        if answers.doubts.is_empty() && (is_empty || unread.is_some()) {
            let holds = unread.or(listed(files.iter().map(|file| &file.path)));
            let holds = holds.unwrap_or_else(|| "no files".to_owned());
            (answers.doubts).push(format!("It has no answer to grade. It holds {holds}."));
        }
        answers
    }

    /// The files that answer each exercise, and the paths of those that are about none.
    fn sort<'a>(
        &mut self,
        files: &'a [Entry],
        exercises: &'a [Exercise],
    ) -> (HashMap<&'a str, Vec<Submission>>, Vec<&'a String>) {
        let mut sorted: HashMap<_, Vec<_>> = HashMap::new();
        let (mut recognised, mut unnamed, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for entry @ Entry { path, source } in files {
            let mut doubt = |why: &str| self.doubts.push(format!("{path} {why}."));
            let mut add = |it: &'a Exercise, file| sorted.entry(&*it.name).or_default().push(file);
            match (source, subject::of_path(path, exercises)) {
                (Source::Refused(why), _) => doubt(why),
                (_, Subject::Unopened) => doubt("is not a zip, so it is ignored"),
                (_, Subject::Nothing) => others.push(path),
                (_, subject) => match (submission::read(entry), subject) {
                    (Err(error), _) => doubt(&format!("cannot be read: {error}")),
                    (Ok(file), Subject::Exercise(exercise)) => add(exercise, file),
                    (Ok(file), _) => match subject::of_text(&file.text, exercises) {
                        Some(exercise) => {
                            recognised.push(format!("{path} as {}", exercise.name));
                            add(exercise, file);
                        }
                        None => unnamed.push(path),
                    },
                },
            }
        }
        let note = |files| format!("Read by the task at the top: {files}.");
        self.notes.extend(listed(recognised).map(note));
        self.doubts.extend(listed(unnamed).map(|files| {
            format!("It is unclear which exercise is answered by {files}. Name an answer NAME.rs.")
        }));
        (sorted, others)
    }

    /// An attempt counts before a starter, and a copy's own `exercise.rs` before all else in it.
    fn choose(&mut self, exercise: &Exercise, mut files: Vec<Submission>) -> Found {
        let has_any = !files.is_empty();
        files.retain(|file| !file.is_starter_of(exercise));
        files.sort_by_key(|file| (copy_of(exercise, &file.path).is_none(), file.path.len()));
        let mut files = files.into_iter();
        let Some(first) = files.next() else {
            return if has_any {
                Found::Starter
            } else {
                Found::Nothing
            };
        };
        let (name, path) = (&exercise.name, &first.path);
        let others = files.filter(|file| !submission::has_same_code(&file.text, &first.text));
        let others = Vec::from_iter(others.map(|file| file.path));
        let is_below =
            |other: &String| copy_of(exercise, path).is_some_and(|it| other.starts_with(it));
        match listed(&others) {
            Some(listed) if !others.iter().all(is_below) => {
                let doubt = format!("It is unclear which file answers {name}");
                (self.doubts).push(format!("{doubt}: {path} differs from {listed}."));
                return Found::Several;
            }
            Some(listed) => {
                (self.notes).push(format!("For {name}, {path} is graded, and not {listed}."))
            }
            None => {}
        }
        Found::Attempt(first)
    }
}

/// The path of the copy of the course in which `path` is the exercise's own file.
fn copy_of<'a>(exercise: &Exercise, path: &'a str) -> Option<&'a str> {
    let copy = path.strip_suffix(&exercise.file());
    copy.filter(|copy| copy.is_empty() || copy.ends_with('/'))
}
