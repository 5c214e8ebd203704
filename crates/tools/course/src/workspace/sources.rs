//! The files that go into an exercise's test, besides the answer.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::DependencyKind;
use course_catalog::{Exercise, MANIFEST, STARTERS};
use walkdir::{DirEntry, WalkDir};

use super::Workspace;

impl Workspace {
    /// The files that an exercise's test may read: its own folder and whatever the exercises
    /// share. The learner's answer and the key are not among them.
    pub fn test_files(&self, exercise: &Exercise) -> Result<Vec<PathBuf>> {
        let mut left_out = Vec::from_iter(self.exercises.iter().map(Exercise::folder));
        left_out.retain(|folder| *folder != exercise.folder());
        left_out.extend([exercise.file(), "exercises/key".into(), STARTERS.into()]);
        let left_out = Vec::from_iter(left_out.iter().map(|path| self.root.join(path)));
        files_in(&self.root.join("exercises"), &left_out)
    }

    /// The hash of the manifests and sources of the course's crates that the exercises depend on.
    pub fn library_hash(&self) -> Result<u64> {
        let mut files =
            Vec::from(["Cargo.toml", "Cargo.lock", MANIFEST].map(|it| self.root.join(it)));
        let mut needed = vec!["exercises"];
        let mut done = 0;
        while let Some(&name) = needed.get(done) {
            done += 1;
            let package = self.packages.iter().find(|package| package.name == name);
            for dependency in package.iter().flat_map(|package| &package.dependencies) {
                if let Some(folder) = &dependency.path
                    && (name == "exercises" || dependency.kind == DependencyKind::Normal)
                    && !needed.contains(&dependency.name.as_str())
                {
                    needed.push(&dependency.name);
                    files.extend(files_in(folder.as_std_path(), &[])?);
                }
            }
        }
        Ok(hash_of(files))
    }

    /// The hash of the learner's answer, and of the files of its test.
    pub fn answer_hash(&self, exercise: &Exercise) -> Result<u64> {
        let mut files = self.test_files(exercise)?;
        files.push(self.root.join(exercise.file()));
        Ok(hash_of(files))
    }
}

fn hash_of(files: Vec<PathBuf>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in files {
        (fs::read(&file).ok(), file).hash(&mut hasher);
    }
    hasher.finish()
}

fn files_in(folder: &Path, left_out: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let litter = name.starts_with('.') || name.ends_with('~') || name.ends_with(".snap.new");
        !litter && name != "target" && !left_out.iter().any(|path| path == entry.path())
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(wanted) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
