//! Whether Cargo need be asked at all. Asking would double the time that a tool takes to start.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Is everything that went into the program `built` older than `compiled`? Any doubt means no.
pub fn unchanged_since(compiled: SystemTime, built: &Path, launcher: &Path, root: &Path) -> bool {
    // Cargo writes this list beside a program for just this purpose: see "Dep-info files" in its book.
    let Ok(rule) = fs::read_to_string(built.with_extension("d")) else {
        return false;
    };
    let sources = prerequisites(&rule);
    let folders: BTreeSet<&Path> = sources
        .iter()
        .flat_map(|file| file.ancestors().skip(1))
        .collect();
    let settings = folders
        .into_iter()
        .flat_map(|folder| ["Cargo.toml", ".cargo/config.toml"].map(|name| folder.join(name)))
        .filter(|file| file.is_file());
    // A new compiler, or new flags for it, will have rebuilt the launcher.
    let others = [root.join("Cargo.lock"), launcher.to_owned()];

    let is_older = |file: PathBuf| {
        let modified = fs::metadata(file).and_then(|metadata| metadata.modified());
        modified.is_ok_and(|modified| modified < compiled)
    };
    // A course that was copied with its `target` has a list of the original's files.
    let is_this_course = sources.iter().any(|file| file.starts_with(root));
    // A copy from the future means that the clock has been put back.
    compiled <= SystemTime::now()
        && is_this_course
        && sources
            .iter()
            .cloned()
            .chain(settings)
            .chain(others)
            .all(is_older)
}

/// The files after the colon in a Makefile's rule. A space in a name has a backslash before it.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let (_program, files) = rule.split_once(": ").unwrap_or_default();
    let files = files.trim_end().replace("\\ ", "\0");
    files
        .split_terminator(' ')
        .map(|file| file.replace('\0', " ").into())
        .collect()
}

#[cfg(test)]
mod tests;
