//! Picks one student's answer to each exercise, or says why it cannot.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use course_catalog::Exercise;

use super::contents::Contents;
use super::item::Item;
use super::subject::{self, Subject};
use super::{HandIn, label};
use crate::commands::grade::submission::{self, MOST_BYTES};
use crate::terminal::listed;
use crate::workspace::Workspace;

pub struct Answers {
    /// One for each exercise of the assignment.
    pub found: Vec<Found>,
    /// What the instructor and the student should both know.
    pub notes: Vec<String>,
    /// Could the student have done more than was found?
    pub are_in_doubt: bool,
}

pub enum Found {
    File { path: String, bytes: Vec<u8> },
    Several,
    Nothing,
}

type File = (String, Item);

impl Answers {
    pub fn of(hand_in: HandIn, workspace: &Workspace, assignment: &[&Exercise]) -> Result<Self> {
        let mut contents = Contents::default();
        match hand_in.items {
            Ok(items) => contents = Contents::of(items, &workspace.scratch()?),
            Err(error) => contents.doubts.push(error.to_string()),
        }
        let mut sorter = Sorter {
            workspace,
            doubts: contents.doubts,
            notes: Vec::new(),
        };
        let mut files = sorter.by_exercise(&contents.files);
        // Released scripts rely on such a folder being graded, with status 0.
        let is_a_copy = hand_in.path.join("exercises").is_dir();
        if !is_a_copy && is_from_several_students(files.values().flatten().copied()) {
            files.clear();
            sorter.doubt("It holds the work of several students. Grade it with --class.");
        }

        let mut found = Vec::new();
        for exercise in assignment {
            let files = files.get(exercise.name.as_str());
            found.push(sorter.choose(exercise, files.map_or(&[], Vec::as_slice))?);
        }
        sorter.note_mixed_copies(assignment, &found);
        let missing = found.iter().filter(|it| !matches!(it, Found::File { .. }));
        let missing = missing.count();
        if missing == found.len() && sorter.doubts.is_empty() {
            let paths = contents.files.iter().map(|(path, _)| path);
            let holds = listed(paths).unwrap_or_else(|| "no files".to_owned());
            sorter.doubt(format!("It has no answer to grade. It holds {holds}."));
        }
        Ok(Self {
            found,
            are_in_doubt: !is_a_copy && missing > 0 && !sorter.doubts.is_empty(),
            notes: [sorter.doubts, sorter.notes].concat(),
        })
    }
}

fn is_from_several_students<'a>(files: impl Iterator<Item = &'a File>) -> bool {
    let labels = files.filter_map(|(path, _)| path.split('/').find_map(label::split));
    let ids: BTreeSet<_> = labels.map(|(label, _)| label.id).collect();
    ids.len() > 1
}

struct Sorter<'a> {
    workspace: &'a Workspace,
    doubts: Vec<String>,
    notes: Vec<String>,
}

impl<'a> Sorter<'a> {
    fn by_exercise<'f>(&mut self, files: &'f [File]) -> HashMap<&'a str, Vec<&'f File>> {
        let exercises = &self.workspace.exercises;
        let mut sorted: HashMap<_, Vec<_>> = HashMap::new();
        let (mut recognised, mut unnamed) = (Vec::new(), Vec::new());
        for file @ (path, _) in files {
            let mut add = |it: &'a Exercise| sorted.entry(&*it.name).or_default().push(file);
            match subject::of_path(path, exercises) {
                Subject::Exercise(exercise) => add(exercise),
                Subject::Unnamed => {
                    let bytes = self.read(file).unwrap_or_default();
                    match subject::of_text(&String::from_utf8_lossy(&bytes), exercises) {
                        Some(exercise) => {
                            recognised.push(format!("{path} as {}", exercise.name));
                            add(exercise);
                        }
                        None => unnamed.push(path),
                    }
                }
                Subject::Unopened => self.doubt(format!("{path} is not a zip, so it is ignored.")),
                Subject::Nothing => {}
            }
        }
        if let Some(files) = listed(recognised) {
            (self.notes).push(format!("Read by the task at the top: {files}."));
        }
        if let Some(files) = listed(unnamed) {
            self.doubt(format!(
                "It is unclear which exercise is answered by {files}. Name an answer NAME.rs."
            ));
        }
        sorted
    }

    /// An attempt counts before a starter, and a copy's own `exercise.rs` before all else in it.
    fn choose(&mut self, exercise: &Exercise, files: &[&File]) -> Result<Found> {
        let starter = submission::gist(exercise.starter.as_bytes());
        let with_gist = |&file| Some((file, submission::gist(&self.read(file)?)));
        let mut files: Vec<(&File, u64)> = files.iter().filter_map(with_gist).collect();
        if files.iter().any(|&(_, gist)| gist != starter) {
            files.retain(|&(_, gist)| gist != starter);
        }
        files.sort_by_key(|((path, _), _)| (copy_of(exercise, path).is_none(), path.len()));
        let Some(&(first @ (path, _), first_gist)) = files.first() else {
            return Ok(Found::Nothing);
        };
        files.retain(|&(_, gist)| gist != first_gist);
        let is_below = |other: &str| {
            other != path && copy_of(exercise, path).is_some_and(|copy| other.starts_with(copy))
        };
        let name = &exercise.name;
        if let Some(others) = listed(files.iter().map(|((path, _), _)| path)) {
            if !files.iter().all(|((other, _), _)| is_below(other)) {
                self.doubt(format!(
                    "It is unclear which file answers {name}: {path} differs from {others}."
                ));
                return Ok(Found::Several);
            }
            (self.notes).push(format!("For {name}, {path} is graded, and not {others}."));
        }
        let path = path.clone();
        Ok((self.read(first)).map_or(Found::Nothing, |bytes| Found::File { path, bytes }))
    }

    fn note_mixed_copies(&mut self, assignment: &[&Exercise], found: &[Found]) {
        let copies = assignment.iter().zip(found).filter_map(|pair| match pair {
            (exercise, Found::File { path, .. }) => copy_of(exercise, path),
            _ => None,
        });
        let copies: BTreeSet<_> = copies.map(|copy| format!("{copy}exercises")).collect();
        if copies.len() > 1 {
            let copies = listed(copies).unwrap_or_default();
            (self.notes).push(format!("Its answers come from several copies: {copies}."));
        }
    }

    fn read(&mut self, (path, item): &File) -> Option<Vec<u8>> {
        let complain = |error: &_| self.doubt(format!("{path} cannot be read: {error}."));
        item.read(MOST_BYTES as u64 + 1).inspect_err(complain).ok()
    }

    fn doubt(&mut self, doubt: impl Into<String>) {
        self.doubts.push(doubt.into());
    }
}

/// The path of the copy of the course in which `path` is the exercise's own file.
fn copy_of<'a>(exercise: &Exercise, path: &'a str) -> Option<&'a str> {
    let copy = path.strip_suffix(&exercise.file());
    copy.filter(|copy| copy.is_empty() || copy.ends_with('/'))
}
