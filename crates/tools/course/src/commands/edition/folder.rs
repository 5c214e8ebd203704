//! The folder that an edition is written to, which may hold an earlier one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use super::files::{self, Files};
use crate::workspace::write_file;

/// Has the checksum of each file as it was written, to tell whether somebody has edited it.
const RECORD: &str = ".edition";
/// Marks an edition that has no record.
const CLASSROOM: &str = ".github/workflows/classroom.yml";

pub type Checksums = BTreeMap<String, u32>;

/// The files of the edition in `folder`. A new or empty folder has none, and any other is an error.
pub fn earlier_edition(folder: &Path, course: &Path) -> Result<Checksums> {
    let (shown, absolute) = (folder.display(), path::absolute(folder)?);
    let real = absolute.ancestors().find_map(|it| it.canonicalize().ok());
    let (real, course) = (real.unwrap_or_default(), course.canonicalize()?);
    ensure!(
        !real.starts_with(&course) || real.starts_with(course.join("target")),
        "{shown} is inside the course, where it could break the workspace. Name a folder like ../lab"
    );
    if let Ok(record) = fs::read_to_string(folder.join(RECORD)) {
        return toml::from_str(&record).with_context(|| format!("{shown}/{RECORD} is malformed"));
    } else if folder.join(CLASSROOM).exists() && folder.join(".git").exists() {
        // Git can bring these back. Its students' Git would merge a new starter into an answer.
        let paths = files::in_course(folder)?
            .into_iter()
            .chain([CLASSROOM.to_owned()]);
        let paths = paths.filter(|path| !path.ends_with("/exercise.rs"));
        return Ok(paths
            .filter_map(|it| Some((it.clone(), checksum(&folder.join(it))?)))
            .collect());
    } else if folder.exists() {
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot use {shown} as a folder"))?;
        ensure!(
            entries.flatten().all(|entry| entry.file_name() == ".git"),
            "{shown} is not empty, and is not an edition. Name a new folder, so that nothing is overwritten"
        );
    }
    Ok(Checksums::new())
}

/// Replaces the earlier edition by `files`, except for the edited files, whose paths it returns.
pub fn write(folder: &Path, mut record: Checksums, files: &Files) -> Result<Vec<String>> {
    let mut edited = Vec::new();
    record.retain(|path, _| !path.contains("..") && Path::new(path).is_relative());
    for path in BTreeSet::from_iter(record.keys().chain(files.keys()).cloned()) {
        let (file, new) = (folder.join(&path), files.get(&path));
        let known = [
            record.get(&path).copied(),
            new.map(|it| crc32fast::hash(it)),
        ];
        if checksum(&file).is_some_and(|sum| !known.contains(&Some(sum))) {
            edited.push(path);
        } else if let Some(contents) = new {
            write_file(&file, contents)?;
            record.insert(path, crc32fast::hash(contents));
        // To delete an exercise that a student has answered would be a conflict.
        } else if !path.ends_with("/exercise.rs") && fs::remove_file(&file).is_ok() {
            record.remove(&path);
            let _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
        }
    }
    fs::write(folder.join(RECORD), toml::to_string(&record)?)?;
    Ok(edited)
}

fn checksum(file: &Path) -> Option<u32> {
    Some(crc32fast::hash(&fs::read(file).ok()?))
}
