//! A folder for one run's files, which outlive neither the run nor, if it is killed, the next one.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::Builder;

use super::interrupt;
use crate::workspace::{Workspace, created};

/// Lends `work` an empty folder. Whatever starts a child process must run inside this.
pub fn with_folder<T>(workspace: &Workspace, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    interrupt::delayed(|| {
        let runs = created(workspace.target.clone())?.join("course-runs");
        let cannot = || format!("cannot use {}", runs.display());
        // Every run shares this lock. So if we can have it alone, all that is there is litter.
        let lock = File::create(runs.with_extension("lock")).with_context(cannot)?;
        if lock.try_lock().is_ok() {
            let _ = fs::remove_dir_all(&runs);
            let _ = lock.unlock();
        }
        // Like Cargo, we do without on a file system that has no locks.
        let _ = lock.lock_shared();
        created(runs.clone())?;
        let named = |random| {
            Builder::new()
                .prefix("run-")
                .rand_bytes(random)
                .tempdir_in(&runs)
        };
        // The compiler reuses its earlier work only if its output goes to the same path.
        let folder = named(0).or_else(|_| named(6));
        work(folder.with_context(cannot)?.path())
    })
}
