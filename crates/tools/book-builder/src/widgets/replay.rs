//! Programs that the reader can play, forwards and back.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::markup;
use crate::snippets::Snippets;

/// Every step of a program, from the recording that `cargo course replay PATH --json` made.
pub fn render(path: &str) -> Result<String> {
    let name = Path::new(path).file_stem().context("name a program")?;
    let file = format!("book/data/replays/{}.json", name.display());
    let record = format!("record it: cargo course replay {path} --json > {file}");
    let replay: Value = serde_json::from_str(&markup::read(&file).context(record.clone())?)?;
    let is_current = replay["source"] == json!(Vec::from_iter(markup::read(path)?.lines()));
    ensure!(is_current, "the program has changed, so {record}");
    let instead = format!("To step through this program, run `cargo course replay {path}`.");
    Ok(widget(&json!({ "replay": replay }), &instead))
}

/// Renders `PATH NAME`: the maps that a program prints, with a blank line after each.
pub fn film(arguments: &str, snippets: &Snippets) -> Result<String> {
    let (path, name) = arguments.split_once(' ').context("name the grid too")?;
    let printed = snippets.printed(path)?;
    let list = |items: Vec<Value>| json!({ "kind": "list", "items": items });
    let row = |line: &str| list(line.chars().map(|it| format!("{it:?}").into()).collect());
    let steps = printed.split("\n\n").map(|map| {
        let declare = json!({ "var": 0, "op": "let", "name": name });
        let set = json!({ "var": 0, "op": "set", "value": list(map.lines().map(row).collect()) });
        json!({ "line": 0, "changes": [declare, set] })
    });
    let replay = json!({ "name": name, "steps": Vec::from_iter(steps) });
    let last = printed.rsplit("\n\n").next().unwrap_or_default();
    let instead = format!("It ends like this:\n\n```text\n{last}\n```");
    Ok(widget(&json!({ "replay": replay, "grid": name }), &instead))
}

/// A browser with no scripts shows `instead`.
fn widget(settings: &Value, instead: &str) -> String {
    let settings = markup::escape(&settings.to_string());
    markup::unsearchable(&format!(
        "<div class=\"widget\" data-widget=\"replay\" data-settings=\"{settings}\">\n\n{instead}\n\n</div>"
    ))
}
