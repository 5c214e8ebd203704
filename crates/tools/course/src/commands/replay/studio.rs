//! The folder in which an instrumented copy is compiled and writes its steps.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use replay_probe::steps::{self, Step};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use super::ending::Ending;
use super::instrument::{Settings, instrument};
use crate::runner::{Compiler, Job};
use crate::terminal::{Exit, say};
use crate::workspace::{Workspace, created};

/// The `Replay` of `book/theme/replay/run.js`.
#[derive(Serialize)]
pub struct Replay {
    pub name: String,
    pub file: String,
    pub source: Vec<String>,
    /// What was run, laid out for a terminal.
    pub input: String,
    #[serde(serialize_with = "quickly")]
    pub steps: Vec<Step>,
    pub ending: Ending,
}

fn quickly<S: Serializer>(steps: &[Step], to: S) -> Result<S::Ok, S::Error> {
    let json = RawValue::from_string(steps::to_json(steps));
    json.map_err(S::Error::custom)?.serialize(to)
}

/// Says why, and ends the command with no complaint.
pub fn nothing_to_replay<T>(why: &str) -> Result<T> {
    say!("There is nothing to replay: {why}")?;
    bail!(Exit(0))
}

/// Most programs compile at the first or second try.
const MOST_TRIES: usize = 12;

/// It stays between replays, so that the compiler can reuse its work.
pub struct Studio {
    pub folder: PathBuf,
    name: String,
    source: String,
    _lock: File,
}

impl Studio {
    /// Waits for any other replay of the same name.
    pub fn open(workspace: &Workspace, name: &str, source: &str) -> Result<Self> {
        let folder = created(workspace.scratch()?.join("replays").join(name))?;
        let lock = File::create(folder.join("lock"))?;
        // Like Cargo, we do without on a file system that has no locks.
        let _ = lock.lock();
        let _ = fs::remove_file(folder.join("steps"));
        let source = source.trim_start_matches('\u{feff}').to_owned();
        Ok(Self {
            folder,
            name: name.to_owned(),
            source,
            _lock: lock,
        })
    }

    /// Writes the copy to `file`, and compiles the `job` that takes it in.
    pub fn compile(
        &self,
        compiler: &Compiler,
        job: &Job,
        file: &str,
        settings: Settings,
    ) -> Result<PathBuf> {
        let steps = self.folder.join("steps").display().to_string();
        let mut copy =
            instrument(&self.source, &steps, settings).context("replay cannot read this code")?;
        let incremental = format!("-Cincremental={}", self.folder.join("cache").display());
        let flags = &[job.flags, &["--cap-lints=allow", &incremental]].concat();
        for tries in 1.. {
            fs::write(self.folder.join(file), copy.text())?;
            let build = compiler.compile(&Job { flags, ..*job })?;
            if let Some(program) = build.program {
                return Ok(program);
            }
            let is_ours = |name: &str| Path::new(name) == Path::new(file);
            let has_retreated = tries < MOST_TRIES && copy.retreat(&build.errors, is_ours);
            if !has_retreated && !copy.keep_only_lines() {
                let reason = build.errors.first().map_or(&build.log, |it| &it.message);
                bail!("replay cannot compile its copy of this code: {reason}");
            }
        }
        unreachable!("each try takes out a probe")
    }

    /// Reads the steps that the copy wrote.
    pub fn replay(&self, file: &str, input: String, mut ending: Ending) -> Result<Replay> {
        let path = self.folder.join("steps");
        let written = fs::read(&path).unwrap_or_default();
        let mut steps = steps::read(&String::from_utf8_lossy(&written));
        let _ = fs::remove_file(path);
        if steps.is_empty() {
            return nothing_to_replay(&format!("no function of {file} ran. {}", ending.headline));
        }
        ending.explain(&mut steps);
        if self.source.contains("spawn") {
            let note = "A replay shows only the first thread.";
            ending.notes.push(note.to_owned());
        }
        Ok(Replay {
            name: self.name.clone(),
            file: file.to_owned(),
            source: self.source.lines().map(str::to_owned).collect(),
            input,
            steps,
            ending,
        })
    }
}
