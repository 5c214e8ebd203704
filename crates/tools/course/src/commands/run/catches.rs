//! `cargo course run` for an exercise in which the learner writes tests.

use anyhow::Result;
use exercise_kit::english;

use super::call::{Compiled, harmless};
use super::prints;
use crate::terminal::{BAD, GOOD, STRONG, say};

/// Lists the planted bugs that each test catches. Returns whether the tests are all that is asked.
pub fn show(compiled: &Compiled) -> Result<bool> {
    let bugs = &compiled.usage.bugs;
    let tests = match compiled.program.catches(bugs.len())? {
        Ok(tests) => tests,
        Err(failure) => return Ok(say!("{}", english::failure(&failure)).map(|()| false)?),
    };
    for test in &tests {
        let name = harmless(&test.name);
        match test.bugs.as_deref() {
            None => say!("{STRONG}{name}{STRONG:#} {BAD}fails on the right code.{BAD:#}")?,
            Some([]) => say!("{STRONG}{name}{STRONG:#} catches no bug.")?,
            Some(_) => say!("{STRONG}{name}{STRONG:#} catches the bug that")?,
        }
        for &bug in test.bugs.iter().flatten() {
            let options = textwrap::Options::new(80)
                .initial_indent("  - ")
                .subsequent_indent("    ");
            say!("{}", textwrap::fill(&bugs[bug].kind, options))?;
        }
        prints::show(&test.printed, None)?;
    }
    let is_caught = |bug: &usize| {
        tests
            .iter()
            .flat_map(|it| &it.bugs)
            .any(|it| it.contains(bug))
    };
    let caught = (0..bugs.len()).filter(is_caught).count();
    let is_right = caught == bugs.len() && tests.iter().all(|test| test.bugs.is_some());
    let style = if is_right { GOOD } else { BAD };
    say!(
        "\n{style}Your tests catch {caught} of the {} planted bugs.{style:#}",
        bugs.len()
    )?;
    if is_right && let Some(wrong) = compiled.program.first_wrong_case()? {
        let rerun = english::rerun(&wrong, &compiled.exercise.name);
        say!("But your code gets a case wrong. {rerun}")?;
        return Ok(false);
    }
    Ok(is_right)
}
