//! The outputs that took time to compute, kept for as long as their code is unchanged.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::sources;

/// Holds nothing that cannot be made again.
pub const FOLDER: &str = "target/book-cache";
const OUTPUTS: &str = "target/book-cache/outputs";
const LOCK: &str = "target/book-cache/lock";

/// A folder with a file for each output. Any change to any code empties it, so it need not know
/// what depends on what.
pub struct Cache(PathBuf);

impl Cache {
    pub fn open() -> Result<Self> {
        let code = sources::hash((builder()?, sources::fingerprint(&sources::code())));
        let folder = Path::new(OUTPUTS).join(code.to_string());
        if !folder.exists() {
            let _ = fs::remove_dir_all(OUTPUTS);
            fs::create_dir_all(&folder).with_context(|| format!("cannot write {OUTPUTS}"))?;
        }
        Ok(Self(folder))
    }

    /// The kept output of a directive. It is JSON, so that half a file does not pass for one.
    pub fn find(&self, name: &str, arguments: &str) -> Option<String> {
        serde_json::from_slice(&fs::read(self.file(name, arguments)).ok()?).ok()
    }

    /// The kept output, or else what `compute` gives. An error is never kept.
    pub fn get(
        &self,
        name: &str,
        arguments: &str,
        compute: impl Fn(&str) -> Result<String>,
    ) -> Result<String> {
        if let Some(output) = self.find(name, arguments) {
            return Ok(output);
        }
        // Named first, so that a file that is saved meanwhile counts as a change.
        let file = self.file(name, arguments);
        let output = compute(arguments)?;
        fs::write(file, serde_json::to_vec(&output)?)?;
        Ok(output)
    }

    fn file(&self, name: &str, arguments: &str) -> PathBuf {
        let files = sources::fingerprint(&sources::named_in(arguments));
        self.0
            .join(sources::hash((name, arguments, files)).to_string())
    }
}

/// Tells this program from any other build of it. The chapter crates are linked into it.
pub fn builder() -> Result<u64> {
    Ok(sources::stamp(&[env::current_exe()?]))
}

/// Keeps other builders away from the cache and the site, until the result is dropped.
pub fn lock() -> Result<File> {
    let file = fs::create_dir_all(FOLDER)
        .and_then(|()| File::create(LOCK))
        .with_context(|| format!("cannot write {LOCK}"))?;
    if file.try_lock().is_err() {
        eprintln!("Waiting for another build of the book...");
        file.lock().with_context(|| format!("cannot lock {LOCK}"))?;
    }
    Ok(file)
}
