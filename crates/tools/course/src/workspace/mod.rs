//! The copy of the course that we are standing in.

mod names;
mod sources;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use course::catalog::{self, Exercise, MANIFEST};

/// The course's files, and how to build them.
pub struct Workspace {
    pub root: PathBuf,
    pub exercises: Vec<Exercise>,
    /// Cargo's build folder.
    pub target: PathBuf,
    /// How long one compilation, or one run of a test, may take.
    pub time_limit: Duration,
    packages: Vec<Package>,
}

impl Workspace {
    /// Opens the course that holds the current folder.
    pub fn open(time_limit: Duration) -> Result<Self> {
        let here = env::current_dir().context("cannot tell which folder this is")?;
        let root = here
            .ancestors()
            .find(|folder| folder.join(MANIFEST).is_file())
            .with_context(|| {
                format!("run this inside the course: found no {MANIFEST} here or above")
            })?;
        let exercises = catalog::load(root)?;
        let metadata = metadata(root)?;
        Ok(Self {
            root: root.to_owned(),
            exercises,
            target: metadata.target_directory.into(),
            time_limit,
            packages: metadata.packages,
        })
    }

    /// Reads a file, given its path from the root.
    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.root.join(path)).with_context(|| format!("cannot read {path}"))
    }

    /// Is the learner's file still the starter?
    pub fn is_untouched(&self, exercise: &Exercise) -> bool {
        (self.read(&exercise.file())).is_ok_and(|answer| answer == exercise.starter.as_bytes())
    }

    /// Does this copy of the course have the exercise's model answer?
    pub fn has_solution(&self, exercise: &Exercise) -> bool {
        self.root.join(exercise.solution()).exists()
    }

    /// Is the exercise a program as well as a test? The manifest makes it one with an `[[example]]`,
    /// which cargo, unlike a `[[bin]]`, does not build for every test.
    pub fn is_a_program(&self, exercise: &Exercise) -> bool {
        let package = self.packages.iter().filter(|it| it.name == "exercises");
        (package.flat_map(|it| &it.targets)).any(|it| it.is_example() && it.name == exercise.name)
    }

    /// Explains, if need be, that this copy has no model answer to `exercise`.
    pub fn require_solution(&self, exercise: &Exercise) -> Result<()> {
        ensure!(
            self.has_solution(exercise),
            "this copy of the course comes without the model answer to {}: it has no {}",
            exercise.name,
            exercise.solution()
        );
        Ok(())
    }

    /// A folder for files that we can do without. Creates it if need be.
    pub fn scratch(&self) -> Result<PathBuf> {
        created(self.target.join("course"))
    }

    /// A folder for the learner's own files, out of reach of `cargo clean`. Creates it if need be.
    pub fn keepsakes(&self, folder: &str) -> Result<PathBuf> {
        created(self.root.join(".course").join(folder))
    }
}

/// Makes sure that a folder exists.
pub fn created(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// The cargo that started us, so that the same toolchain builds the exercises.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| OsString::from("cargo")))
}

/// Cargo knows where the build folder is, whether a variable or a configuration file moved it.
fn metadata(root: &Path) -> Result<Metadata> {
    MetadataCommand::new()
        .manifest_path(root.join("Cargo.toml"))
        .no_deps()
        .exec()
        .map_err(|error| {
            anyhow!(
                "cargo cannot read the course: {}",
                error.to_string().trim_end()
            )
        })
}
