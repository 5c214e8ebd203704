//! Hand-ins as they really arrive: whose each is, and which file answers which exercise.

mod answers;
pub mod entries;
mod owner;
mod subject;
pub mod submission;
mod unpack;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

pub use answers::{Answers, Found};
use entries::{Entry, Source};
pub use owner::Owner;
use subject::Subject;

/// All that one student handed in.
pub struct HandIn {
    pub path: PathBuf,
    pub owner: Owner,
    entries: Result<Vec<Entry>>,
}

impl HandIn {
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self {
            path: path.to_owned(),
            owner: owner::split(&name).unwrap_or_default().0,
            entries: entries::at(path),
        }
    }

    /// A student in a class, who is known by the `name` of a folder or a file.
    fn in_class(class: &Path, name: &str, entries: Vec<Entry>) -> Self {
        let mut hand_in = Self {
            path: class.join(name),
            owner: owner::split(name).unwrap_or_default().0,
            entries: Ok(entries),
        };
        if hand_in.owner.id.is_none() {
            (hand_in.owner.name).get_or_insert(name.trim_end_matches(".zip").to_owned());
        }
        hand_in
    }
}

/// The students in the folder or zip at `path`, and the files there that belong to none.
pub fn class(path: &Path, scratch: &Path) -> Result<(Vec<HandIn>, Vec<PathBuf>)> {
    let (mut path, mut entries) = (path.to_owned(), entries::at(path)?);
    if !path.is_dir() {
        entries = entries[0].open(scratch)?;
    }
    let mut strays = Vec::new();
    loop {
        let (work, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_somebodys);
        strays.extend(others.iter().map(|entry| path.join(&entry.path)));
        let mut students = by_student(&path, work);
        ensure!(
            !students.is_empty(),
            "It holds no folder or zip of a student."
        );
        let is_a_copy = students.iter().any(|it| it.path.ends_with("exercises"));
        ensure!(!is_a_copy, "It is one student's work. Leave out --class.");

        // One folder or zip, named by neither Canvas nor Moodle, may only wrap the class.
        let [only] = &mut students[..] else {
            return Ok((students, strays));
        };
        let inner = only.entries.as_mut().expect("a class has been listed");
        if only.owner.download.is_some() {
            return Ok((students, strays));
        } else if let [zip] = &inner[..]
            && zip.is_zip()
            && only.path.ends_with(&zip.path)
        {
            *inner = zip.open(scratch)?;
        }
        let is_loose = |it: &Entry| it.path.ends_with(".rs") && !is_somebodys(it);
        if inner
            .iter()
            .any(|it| is_loose(it) || it.path.starts_with("exercises/"))
        {
            return Ok((students, strays));
        }
        (path, entries) = (only.path.clone(), std::mem::take(inner));
    }
}

/// Groups the entries by the first part of their paths, and takes off that part if it is a folder.
fn by_student(class: &Path, mut entries: Vec<Entry>) -> Vec<HandIn> {
    let mut students = BTreeMap::new();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    for Entry { path, source } in entries {
        let (name, rest) = path.split_once('/').unwrap_or((&path, &path));
        let new = HandIn::in_class(class, name, Vec::new());
        let plain_name = new.owner.download.is_none().then(|| name.to_owned());
        let (late, key) = (
            new.owner.late,
            (new.owner.name.clone(), new.owner.id.clone()),
        );
        let student = students.entry((key, plain_name)).or_insert(new);
        student.owner.late |= late;
        if let Ok(entries) = &mut student.entries
            && !(matches!(source, Source::Folder) && name == path)
        {
            let path = rest.to_owned();
            entries.push(Entry { path, source });
        }
    }
    students.into_values().collect()
}

/// Anything is, except a plain file that is named for no student.
fn is_somebodys(entry: &Entry) -> bool {
    let is_plain_file = matches!(entry.source, Source::Disk(_) | Source::Zip(..))
        && !entry.path.contains('/')
        && !entry.is_zip()
        && !matches!(subject::of_path(&entry.path, &[]), Subject::Unopened);
    !is_plain_file || owner::split(&entry.path).is_some()
}

/// Could a file that belongs to no student hold an answer all the same?
pub fn could_be_work(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    !matches!(subject::of_path(&name, &[]), Subject::Nothing)
}

/// The paths that match the `*` and `?` in `given`, which shells on Windows leave to the program.
pub fn expanded(given: &Path) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        ..Default::default()
    };
    let pattern = given.to_string_lossy().replace('[', "[[]");
    let matches = glob::glob_with(&pattern, options)
        .into_iter()
        .flatten()
        .flatten();
    let is_ignored = |name: &OsStr| entries::is_ignored(&name.to_string_lossy());
    let paths = Vec::from_iter(matches.filter(|it| !it.file_name().is_some_and(is_ignored)));
    match given.exists() || paths.is_empty() {
        true => vec![given.to_owned()],
        false => paths,
    }
}
