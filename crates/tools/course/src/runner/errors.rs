//! The compiler's errors, as a learner should see them: about their own file, and not the check's.

use std::path::Path;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use course_catalog::Exercise;
use regex_lite::Regex;

use crate::terminal;

/// Later errors mostly follow from the first few.
const MOST_ERRORS: usize = 3;

/// Keeps the errors that are worth reading, and gives their text.
pub fn explain(errors: &mut Vec<Diagnostic>, exercise: &Exercise, source: &str) -> String {
    let is_in_the_check = |error: &Diagnostic| {
        let mut primary = error.spans.iter().filter(|span| span.is_primary);
        !error.spans.is_empty() && !primary.any(|span| is_the_learners(span, source))
    };
    if errors.iter().all(is_in_the_check) {
        let text = what_the_check_expects(&errors[0], exercise, source);
        errors.truncate(1);
        errors[0].spans.clear();
        return text;
    }
    errors.retain(|error| !is_in_the_check(error));
    errors.truncate(MOST_ERRORS);
    let rendered = errors.iter().filter_map(|error| error.rendered.as_deref());
    rendered
        .map(|text| without_the_check(text, exercise))
        .collect()
}

fn is_the_learners(span: &DiagnosticSpan, source: &str) -> bool {
    let module = Path::new(&span.file_name).file_stem().unwrap_or_default();
    let call = span.expansion.as_ref().map(|expansion| &expansion.span);
    module == "exercise"
        || source.contains(&format!("mod {};", module.display()))
        || call.is_some_and(|call| is_the_learners(call, source))
}

/// Leaves out each note and help that shows the check's code, or offers to import it.
fn without_the_check(rendered: &str, exercise: &Exercise) -> String {
    let names_a_module = r"(?:crate::|(?:-->|:::) exercises\S*[/\\])(\w+)";
    let names_a_module = Regex::new(names_a_module).expect("it is valid");
    let shows_the_check = |line: &str| {
        let plain = anstream::adapter::strip_str(line).to_string();
        let module = names_a_module.captures(&plain).map(|it| it[1].to_owned());
        module.is_some_and(|it| it != "exercise" && !exercise.about.imports.contains(&it))
    };
    let starts_a_part = |line: &str| {
        let plain = anstream::adapter::strip_str(line).to_string();
        plain.starts_with("help:") || plain.starts_with("note:")
    };
    let lines = Vec::from_iter(rendered.trim_end().lines());
    let mut parts = lines.chunk_by(|_, next| !starts_a_part(next));
    let mut kept = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        // An import from a library may be offered beside one from the check.
        let offers_a_library =
            |line: &&str| line.contains("std::") || line.contains("queens_board::");
        if part.iter().any(offers_a_library) || !part.iter().any(|line| shows_the_check(line)) {
            kept.extend(part.iter().filter(|line| !shows_the_check(line)));
        }
    }
    // From inside the answer, its own types have no `exercise::` before them.
    let text = kept.join("\n").replace("crate::exercise::", "self::");
    text.replace("exercise::", "") + "\n\n"
}

/// The compiler would suggest a change to the test, and quote right answers from it.
fn what_the_check_expects(error: &Diagnostic, exercise: &Exercise, source: &str) -> String {
    let squeezed = |code: &str| code.replace(char::is_whitespace, "").replace(",)", ")");
    let answer = squeezed(source);
    let mut changed = declarations(&exercise.starter);
    changed.retain(|declaration| !answer.contains(&squeezed(declaration)));
    // A parameter may have a new name, so the declarations that the error names come first.
    let name = Regex::new(r"(?:fn|struct|enum|type|const) (\w+)|(\w+):").expect("it is valid");
    let is_named = |declaration: &&str| {
        let name = name
            .captures(declaration)
            .and_then(|it| it.get(1).or(it.get(2)));
        let rendered = error.rendered.as_deref().unwrap_or_default();
        name.is_some_and(|name| rendered.contains(name.as_str()))
    };
    if changed.iter().any(is_named) {
        changed.retain(is_named);
    }
    let mut text = terminal::wrapped(&format!(
        "The check cannot use your code as it stands. The compiler says: {}.",
        error.message.replace("exercise::", "")
    ));
    text += "\n\n";
    if !changed.is_empty() {
        let lines = terminal::indented(&changed.join("\n"));
        text += &format!("The check expects this, from the starter:\n\n{lines}\n\n");
    }
    text + &terminal::wrapped(&format!(
        "Put back each name, type and `pub` as the starter has it. To see the starter again, with \
         a backup of your version: cargo course reset {}",
        exercise.name
    ))
}

/// The public declarations in some code: each function's signature, and each type's lines.
fn declarations(code: &str) -> Vec<&str> {
    let pattern = r"(?m)^ *(pub fn [^{]*[^{\s]|pub enum [^}]*\}|pub (struct|type) \w+|pub \w+: .*|#\[derive.*)";
    let found = Regex::new(pattern).expect("it is valid");
    found.find_iter(code).map(|it| it.as_str().trim()).collect()
}
