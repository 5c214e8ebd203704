//! The answers in an exercise's key. Most wrong ones are small edits, listed in `wrong.toml`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use course_catalog::Exercise;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::workspace::Workspace;

/// An answer, and how it should do.
pub struct Specimen {
    /// Where an author finds it.
    pub place: String,
    pub source: String,
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    Starter,
    Model,
    Right,
    /// With words that its report must contain, and words that it must not.
    Wrong {
        says: Option<String>,
        never: Vec<String>,
    },
}

/// A table of `wrong.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    says: Option<String>,
    #[serde(default)]
    never: Vec<String>,
    /// The file that it starts from, less `.rs`.
    from: Option<String>,
    old: Option<String>,
    new: Option<String>,
    #[serde(default)]
    and: Vec<Edit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    old: String,
    new: String,
}

/// Each answer in the key, or the reason why it cannot be made.
pub fn read(workspace: &Workspace, exercise: &Exercise) -> Vec<Result<Specimen>> {
    let key = exercise.key();
    let whole = |place: String, role| {
        let source = workspace.text(&place)?;
        Ok(Specimen {
            place,
            source,
            role,
        })
    };
    let mut specimens = vec![
        Ok(Specimen {
            place: format!("the starter of {}", exercise.name),
            source: exercise.starter.clone(),
            role: Role::Starter,
        }),
        whole(exercise.solution(), Role::Model),
    ];
    let right = sources_in(workspace, &format!("{key}/right"));
    specimens.extend(right.into_iter().map(|file| whole(file, Role::Right)));

    let mut unlisted = sources_in(workspace, &format!("{key}/wrong"));
    let list = format!("{key}/wrong.toml");
    match mistakes_in(workspace, &list) {
        Ok(mistakes) => {
            for (name, mistake) in mistakes {
                if mistake.is_a_whole_file() {
                    unlisted.retain(|file| *file != mistake.origin(&key));
                }
                let place = format!("{list} [{name}]");
                specimens.push(mistake.make(workspace, exercise, &place).context(place));
            }
        }
        Err(error) => specimens.push(Err(error)),
    }
    specimens.extend(unlisted.into_iter().map(|file| {
        let (says, never) = (None, Vec::new());
        whole(file, Role::Wrong { says, never })
    }));
    specimens
}

impl Mistake {
    fn origin(&self, key: &str) -> String {
        format!("{key}/{}.rs", self.from.as_deref().unwrap_or("solution"))
    }

    fn is_a_whole_file(&self) -> bool {
        self.old.is_none() && self.and.is_empty()
    }

    fn make(self, workspace: &Workspace, exercise: &Exercise, place: &str) -> Result<Specimen> {
        let origin = self.origin(&exercise.key());
        let first = match (self.old, self.new) {
            (Some(old), Some(new)) => Some(Edit { old, new }),
            (None, None) => None,
            _ => bail!("needs both `old` and `new`"),
        };
        let mut source = match self.from.as_deref() {
            Some("starter") => with_lf(&exercise.starter),
            _ => workspace.text(&origin)?,
        };
        for Edit { old, new } in first.into_iter().chain(self.and) {
            source = replace_once(&source, &with_lf(&old), &with_lf(&new))
                .with_context(|| format!("cannot edit {origin}"))?;
        }
        Ok(Specimen {
            place: place.to_owned(),
            source,
            role: Role::Wrong {
                says: self.says,
                never: self.never,
            },
        })
    }
}

fn replace_once(source: &str, old: &str, new: &str) -> Result<String> {
    let first = source.find(old);
    ensure!(first.is_some(), "{old:?} is not in it");
    let is_alone = first == source.rfind(old);
    ensure!(is_alone, "{old:?} is in it more than once");
    Ok(source.replacen(old, new, 1))
}

fn mistakes_in(workspace: &Workspace, list: &str) -> Result<BTreeMap<String, Mistake>> {
    if !workspace.root.join(list).exists() {
        return Ok(BTreeMap::new());
    }
    workspace.toml(list)
}

/// The Rust files in a folder that may not exist, as paths from the root.
fn sources_in(workspace: &Workspace, folder: &str) -> Vec<String> {
    let walk = WalkDir::new(workspace.root.join(folder)).max_depth(1);
    (walk.sort_by_file_name().into_iter().flatten())
        .map(|entry| format!("{folder}/{}", entry.file_name().display()))
        .filter(|path| path.ends_with(".rs"))
        .collect()
}

fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n")
}
