//! `cargo course run` for an exercise in which the learner writes tests.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use exercise_kit::english;

use super::{Compiled, prints};
use crate::terminal::{BAD, Exit, GOOD, STRONG, harmless, say};

/// Lists the planted bugs that each test catches.
pub fn show(compiled: &Compiled) -> Result<()> {
    let bugs = &compiled.usage.bugs;
    let tests = match compiled.program.catches(bugs.len())? {
        Ok(tests) => tests,
        Err(failure) => {
            say!("{}", english::failure(&failure))?;
            bail!(Exit::FAILED);
        }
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
    let caught = BTreeSet::from_iter(tests.iter().flat_map(|it| &it.bugs).flatten());
    let (caught, all) = (caught.len(), bugs.len());
    let is_right = caught == all && tests.iter().all(|test| test.bugs.is_some());
    let style = if is_right { GOOD } else { BAD };
    say!("\n{style}Your tests catch {caught} of the {all} planted bugs.{style:#}")?;
    ensure!(is_right, Exit::FAILED);
    if let Some(wrong) = compiled.program.first_wrong_case()? {
        let rerun = english::rerun(&wrong, &compiled.exercise.name);
        say!("But your code gets a case wrong. {rerun}")?;
        bail!(Exit::FAILED);
    }
    Ok(())
}
