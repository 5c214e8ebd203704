//! Which files an edition has.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use course_catalog::{self as catalog, Exercise, MANIFEST, STARTERS};
use toml::{Table, Value, toml};
use walkdir::{DirEntry, WalkDir};

use super::{pages, workflow};
use crate::workspace::Workspace;

/// Nothing else is taken from the top, where an instructor may keep marks and hand-ins.
const PLACES: [&str; 10] = [
    ".cargo",
    ".gitattributes",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "book",
    "crates",
    "tests",
];
const LITTER: [&str; 6] = ["~", ".bak", ".orig", ".old", ".snap.new", ".pending-snap"];

/// The contents of each file, by its path.
pub fn of(workspace: &Workspace, chosen: &[&Exercise]) -> Result<BTreeMap<String, Vec<u8>>> {
    let is_chosen = |it: &&Exercise| chosen.iter().any(|each| each.name == it.name);
    let left_out = Vec::from_iter(workspace.exercises.iter().filter(|it| !is_chosen(it)));
    let mut files = BTreeMap::new();
    for path in shared(workspace)? {
        let contents = if path.ends_with(".md") {
            pages::for_students(&text(workspace, &path)?, &left_out).into()
        } else if path.starts_with("book/questions/") && path.ends_with(".toml") {
            questions(table(workspace, &path)?).into()
        } else {
            workspace.read(&path)?
        };
        files.insert(path, contents);
    }
    for exercise in chosen {
        let mut paths = Vec::new();
        for file in workspace.test_files(exercise)? {
            // The instructor may have solved it, and an editor may have kept a copy.
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if !name.contains("exercise") && name != "solution.rs" && !is_litter(&name) {
                paths.push(path_from_root(workspace, &file)?);
            }
        }
        for path in paths {
            files.insert(path.clone(), workspace.read(&path)?);
        }
        files.insert(exercise.file(), exercise.starter.clone().into());
    }
    let written = [
        (MANIFEST, manifest(table(workspace, MANIFEST)?, &left_out)),
        (STARTERS, catalog::starters_file(chosen.iter().copied())),
        ("README.md", pages::readme(chosen)),
        (workflow::PATH, workflow::text(chosen)),
    ];
    files.extend(written.map(|(path, text)| (path.to_owned(), text.into())));
    Ok(files)
}

/// The files that do not depend on the choice of exercises.
fn shared(workspace: &Workspace) -> Result<Vec<String>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_built = name == "target" || name == "node_modules";
        entry.depth() == 0 || !(name.starts_with('.') || is_built || is_litter(&name))
    };
    let places = PLACES.iter().map(|place| workspace.root.join(place));
    let mut paths = Vec::new();
    for place in places.filter(|place| place.exists()) {
        for entry in WalkDir::new(place).into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            let path = path_from_root(workspace, entry.path())?;
            if entry.path().is_file() && !is_left_out(&path) {
                paths.push(path);
            }
        }
    }
    Ok(paths)
}

/// The benchmarks' scripts and the browser tests need the whole course.
fn is_left_out(path: &str) -> bool {
    path.starts_with("book/") && pages::is_left_out(path)
        || path.ends_with(".sh")
        || path.starts_with("tests/browser/") && !path.ends_with(".rs")
}

fn is_litter(name: &str) -> bool {
    LITTER.iter().any(|end| name.ends_with(end))
}

/// Students need the answers, to check their predictions, but not the notes for whoever teaches.
fn questions(mut questions: Table) -> String {
    for question in questions.iter_mut().filter_map(|(_, it)| it.as_table_mut()) {
        question.remove("misconception");
    }
    questions.to_string()
}

fn manifest(mut manifest: Table, left_out: &[&Exercise]) -> String {
    let names = Vec::from_iter(left_out.iter().map(|it| it.name.as_str()));
    for targets in manifest.iter_mut().filter_map(|(_, it)| it.as_array_mut()) {
        targets.retain(|it| !names.contains(&it.get("name").and_then(Value::as_str).unwrap_or("")));
    }
    // So that a name which the book mentions is not taken for a slip.
    if let Some(Value::Table(package)) = manifest.get_mut("package") {
        package.insert("metadata".to_owned(), toml! { left-out = names }.into());
    }
    manifest.to_string()
}

fn path_from_root(workspace: &Workspace, file: &Path) -> Result<String> {
    let parts = file.strip_prefix(&workspace.root)?.iter();
    Ok(Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/"))
}

fn text(workspace: &Workspace, path: &str) -> Result<String> {
    let text = String::from_utf8(workspace.read(path)?);
    Ok((text.with_context(|| format!("{path} is not UTF-8"))?).replace("\r\n", "\n"))
}

fn table(workspace: &Workspace, path: &str) -> Result<Table> {
    (text(workspace, path)?.parse()).with_context(|| format!("{path} is malformed"))
}
