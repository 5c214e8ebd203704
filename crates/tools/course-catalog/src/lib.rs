//! The exercises, in the order of the `[[test]]` entries in `exercises/Cargo.toml`.

mod exercise;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use exercise::{About, Exercise, Kind, Rule};

/// The file that lists the exercises, from the root of the course.
pub const MANIFEST: &str = "exercises/Cargo.toml";

/// The file that keeps every starter, so that one can be put back without Git.
pub const STARTERS: &str = "exercises/starters.toml";

#[derive(Deserialize)]
struct Manifest {
    package: Option<toml::Value>,
    #[serde(default)]
    test: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    path: String,
}

/// Loads every exercise of the course in the folder `root`, in course order.
///
/// # Errors
///
/// Names the file at fault if the manifest or an `about.toml` is missing or malformed.
pub fn load(root: &Path) -> Result<Vec<Exercise>> {
    let manifest: Manifest = read_toml(root, MANIFEST)?;
    let metadata = manifest.package.as_ref().and_then(|it| it.get("metadata"));
    let left_out = metadata.and_then(|it| it.get("left-out")?.as_array());
    let is_assigned = left_out.is_some_and(|names| !names.is_empty());
    let mut starters: BTreeMap<String, String> = read_toml(root, STARTERS)?;
    let mut exercises: Vec<Exercise> = Vec::new();
    for Target { name, path } in manifest.test {
        ensure!(
            exercises.iter().all(|earlier| earlier.name != name),
            "{MANIFEST} lists {name:?} twice"
        );
        let (chapter, chapter_folder) = chapter_of(&name, &path).with_context(|| {
            format!("{MANIFEST}: the path of {name:?} must be \"NN-chapter/{name}/test.rs\", not {path:?}")
        })?;
        let about = format!("exercises/{chapter_folder}/{name}/about.toml");
        exercises.push(Exercise {
            about: read_toml(root, &about)?,
            starter: starters.remove(&name).unwrap_or_default(),
            chapter_folder: chapter_folder.to_owned(),
            chapter,
            name,
            is_assigned,
        });
    }
    Ok(exercises)
}

/// The text of [`STARTERS`] for these exercises.
pub fn starters_file<'a>(exercises: impl IntoIterator<Item = &'a Exercise>) -> String {
    let sorted = BTreeMap::from_iter(exercises.into_iter().map(|it| (&it.name, &it.starter)));
    let mut text =
        "# Written by `cargo course self-check --record`, and read by `cargo course reset`. \
                    Do not edit it.\n"
            .to_owned();
    for (name, starter) in sorted {
        text += &format!("\n{name} = {}\n", toml::Value::from(starter.as_str()));
    }
    text
}

/// The number and the folder of the chapter in a test target's path.
fn chapter_of<'a>(name: &str, path: &'a str) -> Option<(u32, &'a str)> {
    let (folder, rest) = path.split_once('/')?;
    let number = folder.split_once('-')?.0.parse().ok()?;
    (rest == format!("{name}/test.rs")).then_some((number, folder))
}

fn read_toml<T: DeserializeOwned>(root: &Path, path: &str) -> Result<T> {
    let text =
        fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))?;
    toml::from_str(&text).with_context(|| format!("{path} is malformed"))
}
