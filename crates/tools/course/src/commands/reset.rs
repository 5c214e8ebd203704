//! `cargo course reset`.
//!
//! Backups are `.course/backups/NAME/1.rs`, `2.rs` and so on. Learners rely on finding them there.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course_catalog::{Exercise, STARTERS};

use crate::terminal::say;
use crate::workspace::Workspace;

/// Resets one exercise, or with no name, every one that is not its starter already.
pub fn run(workspace: &Workspace, name: Option<&str>) -> Result<()> {
    if let Some(name) = name {
        return one(workspace, workspace.find(name)?);
    }
    let exercises = workspace.exercises.iter();
    for exercise in exercises.filter(|it| !workspace.is_untouched(it)) {
        one(workspace, exercise)?;
    }
    Ok(say!("Every exercise is its starter.")?)
}

/// Puts the starter back, once the learner's text is safe.
fn one(workspace: &Workspace, exercise: &Exercise) -> Result<()> {
    let name = &exercise.name;
    let starter = exercise.starter.as_bytes();
    ensure!(!starter.is_empty(), "{STARTERS} has no starter for {name}");
    let file = exercise.file();
    let path = workspace.root.join(&file);
    let backup = match fs::read(&path) {
        Ok(answer) if answer == starter => return Ok(say!("{file} is the starter already.")?),
        Ok(answer) => {
            let folder = workspace.learners_folder(&format!("backups/{name}"))?;
            let backup = back_up(&folder, &answer)
                .with_context(|| format!("cannot write a backup in {}", folder.display()))?;
            Some(backup)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error).with_context(|| format!("cannot read {file}")),
    };
    // Writing through a link would overwrite some other file, perhaps the model answer.
    if path.is_symlink() {
        fs::remove_file(&path).with_context(|| format!("cannot replace {file}"))?;
    }
    fs::write(&path, starter).with_context(|| format!("cannot write {file}"))?;

    say!("{file} is the starter again.")?;
    if let Some(backup) = backup {
        let backup = backup.strip_prefix(&workspace.root)?;
        say!("Your version is kept in {}", backup.display())?;
    }
    Ok(())
}

/// Numbers follow the highest in use, so that the newest is the highest even after a tidy-up.
fn back_up(folder: &Path, answer: &[u8]) -> io::Result<PathBuf> {
    let number = |file: &Path| file.file_stem()?.to_str()?.parse::<u32>().ok();
    let backups = fs::read_dir(folder)?.flatten();
    let highest = backups.filter_map(|it| number(&it.path())).max();
    let path = folder.join(format!("{}.rs", highest.map_or(0, u64::from) + 1));
    let mut backup = File::create_new(&path)?;
    backup.write_all(answer)?;
    backup.sync_all()?;
    Ok(path)
}
