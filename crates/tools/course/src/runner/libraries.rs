//! The compiled libraries that an answer may use.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::cargo;
use crate::workspace::Workspace;

/// These are remembered, since asking Cargo for them would be a fifth of the time of a check.
#[derive(Default, Deserialize, Serialize)]
pub struct Libraries {
    /// For the compiler.
    pub flags: Vec<String>,
    pub folders: BTreeSet<PathBuf>,
    /// All that Cargo made.
    files: Vec<PathBuf>,
    stamp: u64,
}

impl Libraries {
    /// Builds them, if anything has changed.
    pub fn of(workspace: &Workspace) -> Result<Self> {
        let (memo, sources) = (
            workspace.scratch()?.join("libraries"),
            workspace.library_hash()?,
        );
        let known = serde_json::from_slice::<Self>(&fs::read(&memo).unwrap_or_default());
        if let Some(known) = known.ok().filter(|it| it.stamp == it.stamp_now(sources)) {
            return Ok(known);
        }
        let mut libraries = Self::build(workspace)?;
        libraries.stamp = libraries.stamp_now(sources);
        // If this fails, Cargo is merely asked again next time.
        let _ = fs::write(memo, serde_json::to_vec(&libraries)?);
        Ok(libraries)
    }

    fn build(workspace: &Workspace) -> Result<Self> {
        let built = cargo::build(&workspace.root, &["--package=exercises", "--lib"])?;
        ensure!(
            built.succeeded,
            "there is no verdict, because the course's libraries cannot be built here:\n{}",
            built.log.trim_end()
        );
        let wanted = Vec::from_iter(workspace.libraries().map(|it| it.name.replace('-', "_")));
        let mut all = Self::default();
        for artifact in &built.artifacts {
            let (name, file) = (&artifact.target.name, &artifact.filenames[0]);
            all.files.push(file.into());
            if wanted.contains(name) {
                all.flags.push(format!("--extern={name}={file}"));
                all.folders.extend(file.parent().map(PathBuf::from));
            }
        }
        let folders = all
            .folders
            .iter()
            .map(|it| format!("dependency={}", it.display()));
        (all.flags).extend(
            folders
                .chain(built.linked_paths)
                .map(|it| format!("-L{it}")),
        );
        Ok(all)
    }

    fn stamp_now(&self, sources: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        for file in self.files.iter().chain([&cargo::tool("rustc")]) {
            let date = fs::metadata(file).and_then(|it| it.modified());
            (sources, file, date.ok()).hash(&mut hasher);
        }
        hasher.finish()
    }
}
