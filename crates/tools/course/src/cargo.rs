//! The one module that calls Cargo.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand};
use exercise_kit::process::{self, Next};

use crate::terminal;

/// What a `cargo build` made and said.
#[derive(Default)]
pub struct Built {
    pub succeeded: bool,
    pub artifacts: Vec<Artifact>,
    /// Where the linker finds the libraries that are not Rust.
    pub linked_paths: BTreeSet<String>,
    pub diagnostics: Vec<Diagnostic>,
    /// All that it said, for a person.
    pub log: String,
}

/// A program of the toolchain that started us, such as `rustc`.
pub fn tool(name: &str) -> PathBuf {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let beside_cargo = env::var_os("CARGO").map(|it| Path::new(&it).with_file_name(file));
    (env::var_os(name.to_uppercase()).map(PathBuf::from))
        .or(beside_cargo.filter(|it| it.exists()))
        .unwrap_or(name.into())
}

/// Cargo knows where the build folder is, whether a variable or a configuration file moved it.
pub fn metadata(root: &Path) -> Result<Metadata> {
    let metadata = MetadataCommand::new().current_dir(root).no_deps().exec();
    metadata.map_err(|error| {
        anyhow!(
            "cargo cannot read the course: {}",
            error.to_string().trim_end()
        )
    })
}

/// Runs `cargo build` with no time limit, since a first build on a busy machine can take any time.
pub fn build(root: &Path, selection: &[&str]) -> Result<Built> {
    let mut cargo = Command::new(tool("cargo"));
    cargo
        .current_dir(root)
        .args(["build", "--color=never"])
        .arg("--message-format=json-diagnostic-rendered-ansi")
        .args(selection)
        .stdin(Stdio::null())
        // A progress bar would run into the messages.
        .env("CARGO_TERM_PROGRESS_WHEN", "never");
    let mut built = Built::default();
    let status = process::run(cargo, None, Duration::MAX, &mut |line| {
        built.add(&String::from_utf8_lossy(line));
        Next::Continue
    });
    built.succeeded = status
        .context("cannot run cargo")?
        .is_some_and(|it| it.success());
    Ok(built)
}

impl Built {
    fn add(&mut self, line: &str) {
        match serde_json::from_str(line) {
            Ok(Message::CompilerArtifact(artifact)) => self.artifacts.push(artifact),
            Ok(Message::CompilerMessage(said)) => {
                self.log.extend(said.message.rendered.clone());
                self.diagnostics.push(said.message);
            }
            Ok(Message::BuildScriptExecuted(script)) => {
                let paths = script.linked_paths.iter().map(ToString::to_string);
                self.linked_paths.extend(paths);
            }
            Ok(_) => {}
            Err(_) if line.contains("lock on build directory") => {
                terminal::note("Waiting for another Cargo, which is using the build folder.");
            }
            Err(_) => self.log += line,
        }
    }
}
