//! `cargo course self-check`: tests the exercises' tests.

mod key;

use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::DiagnosticCode;
use clap::Args;
use course_catalog::{self as catalog, Exercise, MANIFEST, STARTERS};
use walkdir::WalkDir;

use crate::runner::{self, ALLOWED_BY_TESTS, Answer, Outcome, Purpose, Verdict};
use crate::terminal::{BAD, GOOD, STRONG, counted, indented, say};
use crate::workspace::Workspace;
use key::{Role, Specimen};

#[derive(Args)]
pub struct Options {
    /// The exercises to check [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Also require each exercise.rs to equal its starter
    #[arg(long)]
    untouched: bool,
    /// Store each named exercise.rs as its starter first
    #[arg(long, requires = "names")]
    record: bool,
    /// Show the report that each failing answer gets
    #[arg(long)]
    reports: bool,
}

/// Returns whether every exercise is sound.
pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let recorded;
    let workspace = match options.record {
        true => {
            record(workspace, &workspace.select(&options.names)?)?;
            recorded = Workspace::open(workspace.time_limit, false)?;
            &recorded
        }
        false => workspace,
    };
    let exercises = workspace.select(&options.names)?;
    for exercise in &exercises {
        workspace.require_solution(exercise)?;
    }
    let keys: Vec<_> = exercises
        .iter()
        .map(|exercise| key::read(workspace, exercise))
        .collect();
    let (mut models, mut others) = (Vec::new(), Vec::new());
    for (&exercise, key) in exercises.iter().zip(&keys) {
        for Specimen { source, role, .. } in key.iter().flatten() {
            let answers = if *role == Role::Model {
                &mut models
            } else {
                &mut others
            };
            answers.push(Answer {
                exercise,
                source: Some(source.clone()),
            });
        }
    }
    let mut audits = runner::check(workspace, &models, Purpose::Audit)?.into_iter();
    let mut verdicts = runner::check(workspace, &others, Purpose::Progress)?.into_iter();

    let strays = if options.names.is_empty() {
        strays(workspace)
    } else {
        Vec::new()
    };
    for stray in &strays {
        say!("{BAD}FAILED{BAD:#}  {stray} belongs to no [[test]] in {MANIFEST}")?;
    }
    let mut total = strays.len();
    for (exercise, key) in exercises.iter().zip(&keys) {
        let mut problems = problems_with_files(workspace, exercise, key, options.untouched);
        for Specimen { place, role, .. } in key.iter().flatten() {
            let verdicts = if *role == Role::Model {
                &mut audits
            } else {
                &mut verdicts
            };
            let verdict = verdicts.next().context("an answer has no verdict")?;
            if let Some(problem) = problem_with(role, &verdict) {
                problems.push(format!("{place} {problem}"));
            } else if options.reports && !verdict.text.is_empty() {
                say!("{STRONG}{place}{STRONG:#}\n{}\n", indented(&verdict.text))?;
            }
        }
        match problems.as_slice() {
            [] => say!(
                "{GOOD}ok{GOOD:#}      {} ({})",
                exercise.name,
                counted(key.len(), "answer")
            )?,
            _ => say!(
                "{BAD}FAILED{BAD:#}  {}\n{}",
                exercise.name,
                indented(&problems.join("\n"))
            )?,
        }
        total += problems.len();
    }
    say!(
        "\n{}, {}, {}.",
        counted(exercises.len(), "exercise"),
        counted(models.len() + others.len(), "answer"),
        counted(total, "problem")
    )?;
    Ok(total == 0)
}

fn record(workspace: &Workspace, chosen: &[&Exercise]) -> Result<()> {
    let mut all = workspace.exercises.clone();
    for exercise in &mut all {
        if chosen.iter().any(|it| it.name == exercise.name) {
            exercise.starter = key::text_of(workspace, &exercise.file())?;
        }
    }
    fs::write(workspace.root.join(STARTERS), catalog::starters_file(&all))
        .with_context(|| format!("cannot write {STARTERS}"))?;
    Ok(say!(
        "Recorded {} in {STARTERS}.",
        counted(chosen.len(), "starter")
    )?)
}

/// The folders of exercises, and of keys, that the manifest does not list.
fn strays(workspace: &Workspace) -> Vec<String> {
    let listed: Vec<_> = (workspace.exercises.iter())
        .flat_map(|exercise| [exercise.folder(), exercise.key()])
        .map(|folder| workspace.root.join(folder))
        .collect();
    let walk = WalkDir::new(workspace.root.join("exercises"))
        .min_depth(2)
        .max_depth(2);
    (walk.sort_by_file_name().into_iter().flatten())
        .filter(|entry| entry.file_type().is_dir() && !listed.iter().any(|it| it == entry.path()))
        .filter_map(|entry| {
            Some(
                entry
                    .path()
                    .strip_prefix(&workspace.root)
                    .ok()?
                    .display()
                    .to_string(),
            )
        })
        .collect()
}

fn problems_with_files(
    workspace: &Workspace,
    exercise: &Exercise,
    key: &[Result<Specimen>],
    untouched: bool,
) -> Vec<String> {
    let unmade = key.iter().filter_map(|specimen| specimen.as_ref().err());
    let mut problems: Vec<String> = unmade.map(|error| format!("{error:#}")).collect();
    if !(2..=3).contains(&exercise.about.hints.len()) {
        problems.push("its about.toml needs two or three hints".to_owned());
    }
    let test = String::from_utf8(workspace.read(&exercise.test()).unwrap_or_default());
    if !test.is_ok_and(|it| it.contains("limits!()") || it.contains("exercise!()")) {
        problems.push("its test.rs needs the line `exercise_kit::limits!();`".to_owned());
    }
    if exercise.starter.is_empty() || untouched && !workspace.is_untouched(exercise) {
        problems.push(format!(
            "{} differs from its starter. To make it the starter: cargo course self-check {} --record",
            exercise.file(),
            exercise.name
        ));
    }
    problems
}

fn problem_with(role: &Role, verdict: &Verdict) -> Option<String> {
    let report = indented(&verdict.text);
    match (role, verdict.outcome) {
        (_, Outcome::NotCompiling) => Some(format!("does not compile:\n{report}")),
        (Role::Starter | Role::Wrong { .. }, Outcome::Passed) => {
            Some("passes, but should fail".to_owned())
        }
        (Role::Model | Role::Right, Outcome::Failed | Outcome::TimedOut) => {
            Some(format!("should pass, but {}:\n{report}", verdict.outcome))
        }
        (Role::Wrong { says, never }, _) => {
            // A planted bug that survives is named only in the summary.
            let all = on_one_line(&format!(
                "{report} {}",
                verdict.summary().unwrap_or_default()
            ));
            let said = |words: &&String| all.contains(&on_one_line(words));
            match (
                says.iter().find(|words| !said(words)),
                never.iter().find(said),
            ) {
                (Some(words), _) => Some(format!(
                    "gets a report that does not say {words:?}:\n{report}"
                )),
                (_, Some(words)) => Some(format!("gets a report that says {words:?}:\n{report}")),
                (None, None) => unexpected_cause(verdict.cause()?, says.as_deref()),
            }
        }
        _ => {
            let mut warnings = verdict.warnings.iter();
            let is_allowed = |code: &DiagnosticCode| ALLOWED_BY_TESTS.contains(&code.code.as_str());
            let warning = warnings.find(|it| !it.code.as_ref().is_some_and(is_allowed))?;
            Some(format!(
                "has warnings:\n{}",
                indented(warning.rendered.as_ref()?)
            ))
        }
    }
}

/// A report may name a cause only if the key expects that very one of this answer.
fn unexpected_cause(cause: &str, says: Option<&str>) -> Option<String> {
    let cause = on_one_line(cause);
    let is_expected = says.is_some_and(|words| cause.contains(&on_one_line(words)));
    (!is_expected).then(|| {
        format!(
            "is given a cause that its `says` does not name:\n{}",
            indented(&cause)
        )
    })
}

/// A report may wrap in the middle of the promised words.
fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
