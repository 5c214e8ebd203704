//! Finding the `{{#name arguments}}` in a page.

use anyhow::{Context, Result};

const OPEN: &str = "{{#";
const CLOSE: &str = "}}";

/// Replaces each directive, given its name and arguments. A backslash before one makes it text.
pub fn replace<'a>(
    mut page: &'a str,
    mut render: impl FnMut(&'a str, &'a str) -> Result<String>,
) -> Result<String> {
    let mut done = String::new();
    while let Some((before, after)) = page.split_once(OPEN) {
        if let Some(text) = before.strip_suffix('\\') {
            done.extend([text, OPEN]);
            page = after;
            continue;
        }
        let line = after.lines().next().unwrap_or_default();
        let unclosed = || format!("{OPEN}{line} is never closed");
        let (inside, _) = line.split_once(CLOSE).with_context(unclosed)?;
        let (name, arguments) = inside.split_once(' ').unwrap_or((inside, ""));
        let place = || format!("in {OPEN}{inside}{CLOSE}");
        done.extend([before, &render(name, arguments.trim()).with_context(place)?]);
        page = &after[inside.len() + CLOSE.len()..];
    }
    Ok(done + page)
}

/// The name and arguments of each directive.
pub fn all(text: &str) -> Result<Vec<(&str, &str)>> {
    let mut found = Vec::new();
    replace(text, |name, arguments| {
        found.push((name, arguments));
        Ok(String::new())
    })?;
    Ok(found)
}
