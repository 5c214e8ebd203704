//! Which files an edition has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::Result;
use course_catalog::{self as catalog, Exercise, MANIFEST, STARTERS};
use ignore::WalkBuilder;
use regex_lite::Regex;
use toml::{Table, Value, toml};

use super::pages;
use crate::commands::grade::hand_ins::submission::has_same_code;
use crate::workspace::Workspace;

/// Nothing else is taken from the top, where an instructor may keep marks and hand-ins.
const PLACES: &str = ".cargo .gitattributes .gitignore Cargo.lock Cargo.toml LICENSE-APACHE \
                      LICENSE-MIT README.md book crates exercises tests";
/// A module, a path in quotes, or the name of a text file.
const MENTION: &str = r#"\bmod (\w+);|"([\w./ -]+\.\w+)"|([\w./-]+\.txt)"#;

/// The contents of each file, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The edition's files, and the paths of the stray ones that it leaves out.
pub fn of(workspace: &Workspace, chosen: &[&Exercise]) -> Result<(Files, Vec<String>)> {
    let is_chosen = |it: &&Exercise| chosen.iter().any(|each| each.name == it.name);
    let left_out = Vec::from_iter(workspace.exercises.iter().filter(|it| !is_chosen(it)));
    let exercises = workspace.exercises.iter();
    let solutions = Vec::from_iter(exercises.flat_map(|it| workspace.text(&it.solution())));
    let is_solution = |code: String| solutions.iter().any(|it| has_same_code(it, &code));

    let (mut files, mut strays, mut unused) = (Files::new(), Vec::new(), BTreeSet::new());
    let paths = in_course(&workspace.root)?.into_iter();
    for path in paths.filter(|it| !is_left_out(it)) {
        if path.starts_with("exercises/") {
            unused.insert(path);
        } else if path.ends_with(".rs") && workspace.text(&path).is_ok_and(is_solution) {
            strays.push(path);
        } else if path.ends_with(".md") {
            let page = pages::for_students(&workspace.text(&path)?, &left_out);
            files.insert(path, page.into());
        } else if path.starts_with("book/questions/") && path.ends_with(".toml") {
            files.insert(path.clone(), questions(workspace.toml(&path)?).into());
        } else {
            files.insert(path.clone(), workspace.read(&path)?);
        }
    }

    // Of `exercises`, it has only what the manifest leads to. Anything else could be an answer.
    let manifest = manifest(workspace.toml(MANIFEST)?, &left_out);
    let starter = |it: &&Exercise| (it.file(), it.starter.clone().into());
    let mut waiting = Vec::from_iter(chosen.iter().map(starter));
    waiting.push((MANIFEST.to_owned(), Vec::from(manifest)));
    let (mention, mut wanted) = (Regex::new(MENTION)?, Vec::new());
    for name in ["about.toml", "main.rs", "race.rs"] {
        wanted.extend(chosen.iter().map(|it| format!("{}/{name}", it.folder())));
    }
    while let Some((path, contents)) = waiting.pop() {
        for found in mention.captures_iter(&String::from_utf8_lossy(&contents)) {
            let (_, [name]) = found.extract();
            let names = [name, &format!("{name}.rs"), &format!("{name}/mod.rs")];
            wanted.extend(names.map(|it| beside(&path, it)));
            wanted.push(name.to_owned());
        }
        for path in wanted.drain(..).filter(|path| unused.remove(path)) {
            waiting.push((path.clone(), workspace.read(&path)?));
        }
        files.insert(path, contents);
    }
    for folder in chosen.iter().map(|it| it.folder() + "/") {
        strays.extend(unused.iter().filter(|it| it.starts_with(&folder)).cloned());
    }

    let workflow = include_str!("progress.yml").to_owned();
    let written = [
        (STARTERS, catalog::starters_file(chosen.iter().copied())),
        ("README.md", pages::readme(chosen)),
        (".github/workflows/progress.yml", workflow),
    ];
    files.extend(written.map(|(path, text)| (path.to_owned(), text.into())));
    Ok((files, strays))
}

/// The paths of a course's own files, less those that are hidden or that `.gitignore` names.
pub fn in_course(root: &Path) -> Result<Vec<String>> {
    let mut walk = WalkBuilder::new(root);
    walk.standard_filters(false)
        .git_ignore(true)
        .require_git(false);
    walk.filter_entry(|entry| match entry.file_name().to_string_lossy() {
        name if entry.depth() == 1 => PLACES.split(' ').any(|place| place == name),
        name => !name.starts_with('.'),
    });
    let mut paths = Vec::new();
    for entry in walk.build() {
        let file = entry?.into_path();
        let path = file.strip_prefix(root)?.to_string_lossy();
        paths.extend(file.is_file().then(|| path.replace(MAIN_SEPARATOR, "/")));
    }
    Ok(paths)
}

/// The benchmarks' scripts and the browser tests need the whole course.
fn is_left_out(path: &str) -> bool {
    path.starts_with("exercises/key/")
        || path.starts_with("exercises/") && path.ends_with("/exercise.rs")
        || path.starts_with("book/") && pages::is_left_out(path)
        || path.ends_with(".sh")
        || path.starts_with("tests/browser/") && !path.ends_with(".rs")
}

/// The path from the root of what `file` calls `name`.
fn beside(file: &str, name: &str) -> String {
    let inner = name.trim_start_matches("../");
    let steps_up = 1 + (name.len() - inner.len()) / "../".len();
    let folder = file.rsplitn(steps_up + 1, '/').last().unwrap_or_default();
    format!("{folder}/{inner}")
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
