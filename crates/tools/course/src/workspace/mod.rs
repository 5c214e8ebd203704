//! The copy of the course that we are standing in.

mod names;
mod sources;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::{Dependency, Package};
use course_catalog::{self as catalog, Exercise, MANIFEST};
use serde::de::DeserializeOwned;

use crate::cargo;

/// In seconds.
pub const DEFAULT_TIME_LIMIT: u64 = 60;

/// The course's files, and how to build them.
pub struct Workspace {
    pub root: PathBuf,
    pub exercises: Vec<Exercise>,
    /// Cargo's build folder.
    pub target: PathBuf,
    /// How long one compilation, or one run of a test, may take.
    pub time_limit: Duration,
    /// Do answers compile and run in a sandbox?
    pub confines_answers: bool,
    packages: Vec<Package>,
}

impl Workspace {
    /// Opens the course that holds the current folder.
    pub fn open(time_limit: Duration, confines_answers: bool) -> Result<Self> {
        let here = env::current_dir().context("cannot tell which folder this is")?;
        let root = here
            .ancestors()
            .find(|folder| folder.join(MANIFEST).is_file())
            .with_context(|| {
                format!("run this inside the course: found no {MANIFEST} here or above")
            })?;
        let (exercises, metadata) = rayon::join(|| catalog::load(root), || cargo::metadata(root));
        let (exercises, metadata) = (exercises?, metadata?);
        Ok(Self {
            root: root.to_owned(),
            exercises,
            target: metadata.target_directory.into(),
            time_limit,
            confines_answers,
            packages: metadata.packages,
        })
    }

    /// Reads a file, given its path from the root.
    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.root.join(path)).with_context(|| format!("cannot read {path}"))
    }

    /// Reads a file of the course's own, with the line endings of Unix.
    pub fn text(&self, path: &str) -> Result<String> {
        let text = String::from_utf8(self.read(path)?);
        Ok((text.with_context(|| format!("{path} is not UTF-8"))?).replace("\r\n", "\n"))
    }

    /// A file's path from the root, with `/` on every system.
    pub fn path_of(&self, file: &Path) -> Option<String> {
        let path = file.strip_prefix(&self.root).ok()?.to_string_lossy();
        Some(path.replace(MAIN_SEPARATOR, "/"))
    }

    /// Reads a TOML file of the course's own.
    pub fn toml<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        toml::from_str(&self.text(path)?).with_context(|| format!("{path} is malformed"))
    }

    /// The text of the learner's file, as far as it can be read.
    pub fn answer(&self, exercise: &Exercise) -> String {
        String::from_utf8_lossy(&self.read(&exercise.file()).unwrap_or_default()).into_owned()
    }

    /// Is the learner's file still the starter?
    pub fn is_untouched(&self, exercise: &Exercise) -> bool {
        (self.read(&exercise.file())).is_ok_and(|answer| answer == exercise.starter.as_bytes())
    }

    /// Does this copy of the course have the exercise's model answer?
    pub fn has_solution(&self, exercise: &Exercise) -> bool {
        self.root.join(exercise.solution()).exists()
    }

    /// Is the exercise a program as well as a test?
    pub fn is_a_program(&self, exercise: &Exercise) -> bool {
        self.root.join(exercise.folder()).join("main.rs").exists()
    }

    /// The libraries that the exercises use.
    pub fn libraries(&self) -> impl Iterator<Item = &Dependency> {
        let package = self.packages.iter().filter(|it| it.name == "exercises");
        package.flat_map(|it| &it.dependencies)
    }

    /// The lints of Clippy that the exercises switch off.
    pub fn lints_allowed(&self) -> Vec<String> {
        let listed = || {
            let manifest: toml::Table = self.toml(MANIFEST).ok()?;
            let lints = manifest.get("lints")?.get("clippy")?.as_table()?;
            Some(lints.keys().cloned().collect())
        };
        listed().unwrap_or_default()
    }

    /// Has the compiler keep what makes its next run quicker.
    pub fn incremental_flag(&self) -> String {
        let folder = self.target.join("course-incremental");
        format!("-Cincremental={}", folder.display())
    }

    /// A folder for files that we can do without. Creates it if need be.
    pub fn scratch(&self) -> Result<PathBuf> {
        created(self.target.join("course"))
    }

    /// A folder for the learner's own files, out of reach of `cargo clean`. Creates it if need be.
    pub fn learners_folder(&self, folder: &str) -> Result<PathBuf> {
        created(self.root.join(".course").join(folder))
    }
}

/// Writes a file, and any folder that it needs.
pub fn write_file(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    created(file.with_file_name(""))?;
    fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}

/// Makes sure that a folder exists.
pub fn created(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}
