//! The parts of the source that a stepper shows: a function, what it uses, and whatever looks.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Serialize;

use crate::markup;

/// Whole items, with those of the first function's file first.
#[derive(Serialize)]
pub struct Listing(Vec<Item>);

/// A function, a constant or an enum, without the comment above it, which may name a bug.
#[derive(Serialize)]
struct Item {
    path: String,
    /// The number of its first line.
    first: usize,
    lines: Vec<String>,
    name: String,
}

/// A place in the source. Lines and columns count from 1.
struct Place {
    path: String,
    line: usize,
    column: usize,
}

impl Place {
    /// Reads `at PATH:LINE:COLUMN`. Windows gives no column.
    fn in_backtrace(text: &str) -> Option<Self> {
        let (path, rest) = text.trim().strip_prefix("at ")?.rsplit_once(".rs:")?;
        let (line, column) = rest.split_once(':').unwrap_or((rest, "1"));
        let (line, column) = (line.parse().ok()?, column.parse().ok()?);
        let path = path.replace('\\', "/") + ".rs";
        Some(Self { path, line, column })
    }
}

impl Listing {
    /// The function, and every item that it leads to by name, in the order of the file.
    pub fn of(path: &str, function: &str) -> Result<Self> {
        let items = items_in(path)?.into_iter();
        let (mut used, mut rest): (Vec<_>, Vec<_>) = items.partition(|it| it.name == function);
        while let Some(next) = rest.iter().position(|it| it.is_named_in(&used)) {
            used.push(rest.remove(next));
        }
        used.sort_by_key(|item| item.first);
        Ok(Self(used))
    }

    /// One place for each listed function, outermost first, as a line of the listing and a column.
    /// A backtrace starts at a look. Its function is added to the listing if need be.
    pub fn stack(&mut self, backtrace: &str) -> Result<Vec<[usize; 2]>> {
        let places = Vec::from_iter(backtrace.lines().filter_map(Place::in_backtrace));
        let look = places.first().context("a look has no place")?;
        if !self.0.iter().any(|item| item.holds(look)) {
            let items = items_in(&look.path)?.into_iter();
            self.0.extend(items.filter(|item| item.holds(look)));
        }
        let listed = places.iter().filter_map(|place| {
            let index = self.0.iter().position(|item| item.holds(place))?;
            let above: usize = self.0[..index].iter().map(|item| item.lines.len()).sum();
            let line = above + place.line + 1 - self.0[index].first;
            Some((index, [line, place.column]))
        });
        // A closure is part of its function.
        let mut stack = listed.unique_by(|it| it.0).map(|it| it.1).collect_vec();
        stack.reverse();
        Ok(stack)
    }
}

impl Item {
    fn holds(&self, place: &Place) -> bool {
        place.path.ends_with(&self.path)
            && (self.first..self.first + self.lines.len()).contains(&place.line)
    }

    fn is_named_in(&self, items: &[Self]) -> bool {
        let lines = items.iter().flat_map(|item| &item.lines);
        lines.flat_map(|it| words(it)).contains(&*self.name)
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

/// Relies on rustfmt: an item ends at the first line that closes it at its own indentation.
fn items_in(path: &str) -> Result<Vec<Item>> {
    let source = markup::read(path)?;
    let lines: Vec<String> = source.lines().map_into().collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let item_at = |start: usize| {
        let head = lines[start].trim_start().trim_start_matches("pub ");
        let (keyword, rest) = head.split_once(' ')?;
        ["fn", "const", "enum"].contains(&keyword).then_some(())?;
        let closes =
            |line: &String| indent(line) == indent(&lines[start]) && line.ends_with(['}', ';']);
        let length = lines[start..].iter().position(closes)? + 1;
        Some(Item {
            path: path.to_owned(),
            first: start + 1,
            lines: lines[start..][..length].to_vec(),
            name: words(rest).next()?.to_owned(),
        })
    };
    Ok((0..lines.len()).filter_map(item_at).collect())
}
