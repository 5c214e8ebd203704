//! A program's replay, from the recording that `cargo course replay FILE --json` made.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::markup;

/// Renders `PATH`, every step of a program, or `PATH GRID`, only the changes of that variable.
pub fn render(arguments: &str) -> Result<String> {
    let (path, grid) = arguments.split_once(' ').unwrap_or((arguments, ""));
    let name = Path::new(path).file_stem().context("name a program")?;
    let file = format!("book/data/replays/{}.json", name.display());
    let record = format!("record it: cargo course replay {path} --json > {file}");
    let replay: Value = serde_json::from_str(&markup::read(&file).context(record.clone())?)?;
    let is_current = replay["source"] == json!(Vec::from_iter(markup::read(path)?.lines()));
    ensure!(is_current, "the program has changed, so {record}");
    let variable = format!(r#""name":{}"#, json!(grid.split('.').next()));
    let has_grid = grid.is_empty() || replay["steps"].to_string().contains(&variable);
    ensure!(has_grid, "it has no variable called {grid}");

    let settings = markup::escape(&json!({ "replay": replay, "grid": grid }).to_string());
    Ok(markup::unsearchable(&format!(
        "<div class=\"widget\" data-widget=\"replay\" data-settings=\"{settings}\">\n\n\
         To step through this program, run `cargo course replay {path}`.\n\n</div>"
    )))
}
