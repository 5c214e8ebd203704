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
    let mut replay: Value = serde_json::from_str(&markup::read(&file).context(record.clone())?)?;
    let is_current = replay["source"] == json!(Vec::from_iter(markup::read(path)?.lines()));
    ensure!(is_current, "the program has changed, so {record}");
    if !grid.is_empty() {
        replay["steps"] = changes_of(grid, &replay["steps"]).context("it has no such variable")?;
    }

    let settings = markup::escape(&json!({ "replay": replay, "grid": grid }).to_string());
    Ok(markup::unsearchable(&format!(
        "<div class=\"widget\" data-widget=\"replay\" data-settings=\"{settings}\">\n\n\
         To step through this program, run `cargo course replay {path}`.\n\n</div>"
    )))
}

/// The steps that change the first variable of that name, and nothing else of them.
fn changes_of(grid: &str, steps: &Value) -> Option<Value> {
    let name = grid.split('.').next()?;
    let changes = steps
        .as_array()?
        .iter()
        .filter_map(|step| step["changes"].as_array());
    let variable = &changes.clone().flatten().find(|it| it["name"] == name)?["var"];
    let is_kept = |it: &&Value| it["var"] == *variable && it["op"] != "end" && it["op"] != "state";
    let kept = changes.map(|all| Vec::from_iter(all.iter().filter(is_kept)));
    let kept = kept.filter(|all| !all.is_empty());
    Some(
        kept.map(|all| json!({ "line": 0, "changes": all }))
            .collect(),
    )
}
