//! What a compiler error means, where its code, its message and the marked source together show it.

use cargo_metadata::diagnostic::Diagnostic;
use regex_lite::Regex;
use serde::Deserialize;

use crate::terminal;

#[derive(Deserialize)]
struct File {
    advice: Vec<Advice>,
}

/// The file `advice.toml` explains these fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Advice {
    said: String,
    unless: Option<String>,
    source: Option<String>,
    text: String,
}

/// Advice on an `error` in the file whose text is `source`.
pub fn on(error: &Diagnostic, source: &str) -> Option<String> {
    let span = error.spans.iter().find(|span| span.is_primary)?;
    let (start, end) = (span.byte_start as usize, span.byte_end as usize);
    let (before, marked) = (source.get(..start)?, source.get(start..end)?);
    let after = source[end..].lines().next().unwrap_or_default();
    let source = format!("{before}«{marked}»{after}");
    let said = all_said_by(error);

    let fits = |pattern: &String, text: &str| {
        let pattern = pattern.replace("MARKED", &regex_lite::escape(marked));
        Regex::new(&pattern).is_ok_and(|it| it.is_match(text))
    };
    let file: File = toml::from_str(include_str!("advice.toml")).ok()?;
    let advice = file.advice.into_iter().find(|advice| {
        fits(&advice.said, &said)
            && !advice.unless.iter().any(|it| fits(it, &said))
            && advice.source.iter().all(|it| fits(it, &source))
    });
    advice.map(|it| wrapped_around_code(&it.text))
}

/// Breaks lines anywhere but between backticks.
fn wrapped_around_code(text: &str) -> String {
    let glue = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => part.replace(' ', "\u{a0}"),
    };
    let glued = Vec::from_iter(text.split('`').enumerate().map(glue)).join("`");
    terminal::wrapped(&glued).replace('\u{a0}', " ")
}

/// The whole error, on one line.
fn all_said_by(error: &Diagnostic) -> String {
    let code = error.code.as_ref().map_or("", |it| &it.code);
    let mut said = format!("{code} {}", error.message);
    for span in &error.spans {
        if let (Some(label), Some(line)) = (&span.label, span.text.first()) {
            said += &format!(" {label}, in: {}", line.text);
        }
    }
    for child in &error.children {
        said += &all_said_by(child);
    }
    said.replace('\n', " ")
}
