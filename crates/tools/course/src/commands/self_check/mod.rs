//! `cargo course self-check`: tests the exercises' tests.

mod key;

use std::fs;

use anyhow::{Context, Result};
use clap::Args;
use course::catalog::{self, Exercise, MANIFEST, STARTERS};
use exercise_kit::CAUSE_OPENING;
use walkdir::WalkDir;

use crate::runner::{self, Answer, Outcome, OwnTests, Verdict};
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
    /// Store each named exercise.rs as its starter, and check nothing
    #[arg(long, requires = "names")]
    record: bool,
    /// Show the report that each failing answer gets
    #[arg(long)]
    reports: bool,
}

/// Returns whether every exercise is sound.
pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let exercises = workspace.select(&options.names)?;
    if options.record {
        return record(workspace, &exercises).map(|()| true);
    }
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
                source: source.clone(),
            });
        }
    }
    let mut audits = runner::check_answers(workspace, &models, OwnTests::RunAndAudit)?.into_iter();
    let mut verdicts = runner::check_answers(workspace, &others, OwnTests::Run)?.into_iter();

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
            } else if options.reports && !verdict.report.is_empty() {
                say!("{STRONG}{place}{STRONG:#}\n{}\n", indented(&verdict.report))?;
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
    let is_wrong = |specimen: &&Specimen| matches!(specimen.role, Role::Wrong { .. });
    if problems.is_empty() && key.iter().flatten().filter(is_wrong).count() < 2 {
        problems.push(format!(
            "{}/wrong.toml needs at least two answers",
            exercise.key()
        ));
    }
    if !(2..=3).contains(&exercise.about.hints.len()) {
        problems.push("its about.toml needs two or three hints".to_owned());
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
    let report = indented(&verdict.report);
    match (role, verdict.outcome) {
        (_, Outcome::NotCompiling) => Some(format!("does not compile:\n{report}")),
        (Role::Starter | Role::Wrong { .. }, Outcome::Passed) => {
            Some("passes, but should fail".to_owned())
        }
        (Role::Model | Role::Right, Outcome::Failed | Outcome::TimedOut) => {
            Some(format!("should pass, but {}:\n{report}", verdict.outcome))
        }
        (Role::Wrong { says, never }, _) => {
            let said = |words: &&String| on_one_line(&report).contains(&on_one_line(words));
            match (
                says.iter().find(|words| !said(words)),
                never.iter().find(said),
            ) {
                (Some(words), _) => Some(format!(
                    "gets a report that does not say {words:?}:\n{report}"
                )),
                (_, Some(words)) => Some(format!("gets a report that says {words:?}:\n{report}")),
                (None, None) => unexpected_cause(&verdict.report, says.as_deref()),
            }
        }
        _ if verdict.warnings.is_empty() => None,
        _ => Some(format!("has warnings:\n{}", indented(&verdict.warnings))),
    }
}

/// A report may name a cause only if the key expects that very one of this answer.
fn unexpected_cause(report: &str, says: Option<&str>) -> Option<String> {
    let paragraphs = report.split("\n\n").map(on_one_line);
    let cause = { paragraphs }.find_map(|it| Some(it[it.find(CAUSE_OPENING)?..].to_owned()))?;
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
