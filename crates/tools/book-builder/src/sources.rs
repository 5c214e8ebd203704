//! The files that the book is made from, and telling when any of them has changed.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

/// All that lies here is a source. So is any other file that a directive names.
const PLACES: [&str; 6] = [
    "book",
    "crates",
    "exercises",
    "Cargo.toml",
    "Cargo.lock",
    ".cargo",
];
/// A learner saves this all day, and the book does not read it.
const LEARNERS_FILE: &str = "exercise.rs";
/// Any other file of the book can change a computed output only by being named in its directive.
const INPUTS: [&str; 2] = ["book/boards", "book/data"];
/// The other files, as of the last build.
const QUOTED: &str = "target/book-cache/quoted.json";

/// Every source, in a fixed order.
pub fn all() -> Vec<PathBuf> {
    let mut files = usual();
    let list = fs::read(QUOTED).unwrap_or_default();
    files.extend(serde_json::from_slice::<Vec<PathBuf>>(&list).unwrap_or_default());
    files
}

/// The sources on which any fact, figure or program might depend.
pub fn code() -> Vec<PathBuf> {
    let mut files = usual();
    files.retain(|file| !file.starts_with("book") || INPUTS.iter().any(|it| file.starts_with(it)));
    files
}

/// The files among a directive's arguments, such as `path` in `path:anchor`.
pub fn named_in(arguments: &str) -> Vec<PathBuf> {
    let words = shlex::split(arguments).unwrap_or_default();
    let parts = words.iter().flat_map(|word| word.split([':', '=']));
    let whole = arguments.split(':').take(1);
    let paths = parts.chain(whole).map(PathBuf::from);
    paths.filter(|path| path.is_file()).collect()
}

/// Makes sources of these files too, if they lie outside the usual places.
pub fn add_quoted(files: impl Iterator<Item = PathBuf>) -> Result<()> {
    let others = &BTreeSet::from_iter(files) - &BTreeSet::from_iter(usual());
    Ok(fs::write(QUOTED, serde_json::to_vec(&others)?)?)
}

fn usual() -> Vec<PathBuf> {
    // Editors keep their own files under hidden names.
    let is_wanted =
        |name: &str| !(name.starts_with('.') || name == LEARNERS_FILE || name == "target");
    PLACES.iter().flat_map(|it| walk(it, is_wanted)).collect()
}

/// Every file under a folder, in a fixed order.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    walk(folder, |_| true)
}

/// A file that is missing is simply not listed, which changes the [`stamp`].
fn walk(folder: impl AsRef<Path>, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let is_kept = |it: &DirEntry| it.depth() == 0 || is_wanted(&it.file_name().to_string_lossy());
    let entries = entries.into_iter().filter_entry(is_kept).flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(DirEntry::into_path).collect()
}

/// Changes with the files' names, sizes and times. It opens none of them.
pub fn stamp(files: &[PathBuf]) -> u64 {
    let stamp_of = |file| fs::metadata(file).map(|it| (it.len(), it.modified().ok()));
    let stamps: Vec<_> = files.iter().map(stamp_of).map(Result::ok).collect();
    hash((files, stamps))
}

/// Changes with the [`stamp`], and also with the contents, for which a time cannot vouch.
pub fn fingerprint(files: &[PathBuf]) -> u64 {
    let stamp = stamp(files);
    let contents: Vec<u64> = files.iter().map(|file| hash(fs::read(file).ok())).collect();
    hash((stamp, contents))
}

/// The same in every run of one build of this program.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
