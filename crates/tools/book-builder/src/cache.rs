//! The outputs that took time to compute, kept for as long as their code is unchanged.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use crate::sources;

/// Holds nothing that cannot be made again.
pub const FOLDER: &str = "target/book-cache";
const OUTPUTS: &str = "target/book-cache/outputs.json";
const LOCK: &str = "target/book-cache/lock";

type Outputs = HashMap<u64, String>;

/// Any change to any code empties it, so it need not know what depends on what.
pub struct Cache {
    code: u64,
    outputs: Mutex<Outputs>,
}

impl Cache {
    /// A file that is missing, damaged or about other code gives an empty cache.
    pub fn load() -> Result<Self> {
        let code = code()?;
        let saved = serde_json::from_slice(&fs::read(OUTPUTS).unwrap_or_default());
        let outputs = match saved {
            Ok::<(u64, Outputs), _>((saved_code, outputs)) if saved_code == code => outputs,
            _ => Outputs::new(),
        };
        let outputs = Mutex::new(outputs);
        Ok(Self { code, outputs })
    }

    pub fn has(&self, name: &str, arguments: &str) -> bool {
        self.outputs().contains_key(&key(name, arguments))
    }

    /// What `compute` gives for these arguments. An error is never kept.
    pub fn get(
        &self,
        name: &str,
        arguments: &str,
        compute: impl FnOnce(&str) -> Result<String>,
    ) -> Result<String> {
        let before = key(name, arguments);
        if let Some(output) = self.outputs().get(&before) {
            return Ok(output.clone());
        }
        let output = compute(arguments)?;
        // If a file was saved meanwhile, nobody can say which version this came from.
        if key(name, arguments) == before {
            self.outputs().insert(before, output.clone());
        }
        Ok(output)
    }

    pub fn save(&self) -> Result<()> {
        if code()? == self.code {
            fs::write(OUTPUTS, serde_json::to_vec(&(self.code, &*self.outputs()))?)
                .with_context(|| format!("cannot write {OUTPUTS}"))?;
        }
        Ok(())
    }

    fn outputs(&self) -> MutexGuard<'_, Outputs> {
        self.outputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(name: &str, arguments: &str) -> u64 {
    let files = sources::fingerprint(&sources::named_in(arguments));
    sources::hash((name, arguments, files))
}

fn code() -> Result<u64> {
    let files = sources::fingerprint(&sources::code());
    Ok(sources::hash((builder()?, files)))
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
