//! Notices when a file is saved.
//!
//! It polls, because file events do not cross into WSL, containers or network folders. It seldom
//! opens a file, because on Windows that can make an editor's save fail.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use course_catalog::Exercise;

use crate::workspace::Workspace;

/// An editor may empty or remove a file for a moment as it saves it.
const TO_SETTLE: Duration = Duration::from_millis(10);
/// Dates can lie, so now and then a file is read regardless.
const BETWEEN_READS: Duration = Duration::from_secs(5);

/// Every exercise's file.
pub struct Files<'a> {
    watched: Vec<(&'a Exercise, Watched)>,
    saved: Option<&'a Exercise>,
}

impl<'a> Files<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let watch =
            |exercise: &'a Exercise| (exercise, Watched::new(workspace.root.join(exercise.file())));
        Self {
            watched: workspace.exercises.iter().map(watch).collect(),
            saved: None,
        }
    }

    /// Is a save waiting to be taken?
    pub fn has_a_save(&mut self) -> bool {
        let mut files = self.watched.iter_mut();
        let changed = || {
            files.find_map(|(exercise, file)| file.has_changed(Instant::now()).then_some(*exercise))
        };
        self.saved = self.saved.or_else(changed);
        self.saved.is_some()
    }

    pub fn take_save(&mut self) -> Option<&'a Exercise> {
        self.has_a_save();
        self.saved.take()
    }
}

/// A file, as we last saw it.
struct Watched {
    path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
    text: Option<Vec<u8>>,
    read_at: Instant,
}

impl Watched {
    fn new(path: PathBuf) -> Self {
        Self {
            // The stamp comes first, so that a save in between is not missed.
            stamp: stamp_of(&path),
            text: fs::read(&path).ok(),
            read_at: Instant::now(),
            path,
        }
    }

    /// Has its text changed since this was last asked?
    fn has_changed(&mut self, now: Instant) -> bool {
        if stamp_of(&self.path) != self.stamp {
            thread::sleep(TO_SETTLE);
        } else if now < self.read_at + BETWEEN_READS {
            return false;
        }
        let before = std::mem::replace(self, Self::new(self.path.clone()));
        before.text != self.text
    }
}

fn stamp_of(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

#[cfg(test)]
mod tests;
