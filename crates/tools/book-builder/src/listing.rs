//! Code on the page, taken from the files that the compiler sees.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::markup;

/// Renders `path` or `path:anchor`.
pub fn render(arguments: &str) -> Result<String> {
    let (path, anchor) = arguments.split_once(':').unwrap_or((arguments, ""));
    let source = markup::read(path)?;
    let lines: Vec<&str> = source.lines().collect();
    let chosen = match anchor {
        "" => &lines,
        _ => anchored(&lines, anchor).with_context(|| format!("in {path}"))?,
    };
    let language = match path.rsplit('.').next() {
        Some("rs") => "rust,noplayground",
        Some("toml") => "toml",
        _ => "text",
    };
    Ok(markup::listing(path, language, &tidy(chosen)))
}

fn anchored<'a>(lines: &'a [&'a str], anchor: &str) -> Result<&'a [&'a str]> {
    let find = |lines: &[&str], word: &str| {
        let marker = format!(" {word}: {anchor}");
        let found = lines.iter().position(|it| it.trim_end().ends_with(&marker));
        found.with_context(|| format!("no line says `{}`", marker.trim()))
    };
    let rest = &lines[find(lines, "ANCHOR")? + 1..];
    Ok(&rest[..find(rest, "ANCHOR_END")?])
}

/// Drops the markers of other anchors, and the indentation that all lines share.
fn tidy(lines: &[&str]) -> String {
    let is_marker = |line: &str| line.contains(" ANCHOR: ") || line.contains(" ANCHOR_END: ");
    let code = lines.iter().filter(|line| !is_marker(line));
    let indent = |line: &&str| line.find(|it| it != ' ');
    let shared = code.clone().filter_map(indent).min().unwrap_or(0);
    let mut dedented = code.map(|line| line.get(shared..).unwrap_or_default());
    dedented.join("\n")
}
