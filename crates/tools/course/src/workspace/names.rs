//! Finding exercises by the names that people type.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use course_catalog::Exercise;

use super::Workspace;

impl Workspace {
    /// The exercise with this name. The error suggests the nearest one.
    pub fn find(&self, name: &str) -> Result<&Exercise> {
        if let Some(exercise) = self.exercises.iter().find(|each| each.name == name) {
            return Ok(exercise);
        }
        let package = self.packages.iter().find(|it| it.name == "exercises");
        let left_out = package.and_then(|it| it.metadata["left-out"].as_array());
        if left_out.is_some_and(|names| names.contains(&name.into())) {
            bail!("this edition leaves out the exercise {name}. To see yours: cargo course list");
        }
        let names = self.exercises.iter().map(|each| each.name.as_str());
        match nearest(name, names) {
            Some(meant) => bail!("there is no exercise called {name:?}. Did you mean {meant}?"),
            None => {
                bail!("there is no exercise called {name:?}. To see them all: cargo course list")
            }
        }
    }

    /// The exercises of these chapters and those with these names, or all if there are neither.
    pub fn assignment(&self, chapters: &[u32], names: &[String]) -> Result<Vec<&Exercise>> {
        for name in names {
            self.find(name)?;
        }
        let known = BTreeSet::from_iter(self.exercises.iter().map(|each| each.chapter));
        if let Some(chapter) = chapters.iter().find(|it| !known.contains(it)) {
            let known = Vec::from_iter(known.iter().map(u32::to_string)).join(", ");
            bail!("there are no exercises in chapter {chapter}. Choose from: {known}");
        }
        let is_all = chapters.is_empty() && names.is_empty();
        let chosen =
            |it: &&Exercise| is_all || chapters.contains(&it.chapter) || names.contains(&it.name);
        Ok(self.exercises.iter().filter(chosen).collect())
    }
}

fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase().replace('-', "_");
    let likeness = |name: &str| {
        let part_of_it = typed.len() >= 3 && (name.contains(&typed) || typed.contains(name));
        strsim::normalized_damerau_levenshtein(&typed, name) + if part_of_it { 0.5 } else { 0.0 }
    };
    names
        .filter(|name| likeness(name) >= 0.5)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

#[cfg(test)]
mod tests;
