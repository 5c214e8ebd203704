//! A folder for one run's files, which outlive neither the run nor, if it is killed, the next one.
//!
//! Folders are numbered, and each has a lock, which the system releases however its holder ends.
//! So a folder that is not locked is litter.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::interrupt;
use crate::workspace::{Workspace, created};

/// Lends `work` an empty folder. Whatever starts a child process must run inside this.
pub fn with_folder<T>(workspace: &Workspace, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    interrupt::delayed(|| {
        let mut number = 0;
        let ours = loop {
            match Claim::on(workspace, number)? {
                Some(claim) => break claim,
                None => number += 1,
            }
        };
        for other in (number + 1..).take_while(|&other| lock_file(workspace, other).exists()) {
            drop(Claim::on(workspace, other)?);
        }
        work(&created(ours.folder.clone())?)
    })
}

/// The right to a folder, which is cleared when it is claimed and when it is given up.
struct Claim {
    folder: PathBuf,
    _lock: File,
}

impl Claim {
    /// Returns `None` if another run has it.
    fn on(workspace: &Workspace, number: usize) -> Result<Option<Self>> {
        let folder = workspace.scratch()?.join(format!("run-{number}"));
        let path = lock_file(workspace, number);
        let cannot = || format!("cannot lock {}", path.display());
        created(path.with_file_name(""))?;
        let lock = File::create(&path).with_context(cannot)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Like cargo, we do without on a file system that has no locks.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                return Err(error).with_context(cannot);
            }
            _ => {}
        }
        let claim = Self {
            folder,
            _lock: lock,
        };
        claim.clear();
        Ok(Some(claim))
    }

    fn clear(&self) {
        // What cannot be deleted now is tried again by the next run.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.clear();
    }
}

/// These empty files stay. If one were deleted, two runs could each lock a file of that name.
fn lock_file(workspace: &Workspace, number: usize) -> PathBuf {
    workspace.target.join(format!("course-locks/{number}"))
}
