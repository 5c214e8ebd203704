//! `cargo course self-check`: tests the exercises' tests.

mod key;

use anyhow::{Result, bail, ensure};
use cargo_metadata::diagnostic::DiagnosticCode;
use clap::Args;
use course_catalog::{self as catalog, Exercise, MANIFEST, STARTERS};
use walkdir::WalkDir;

use crate::runner::{self, ALLOWED_BY_TESTS, Answer, Outcome, Purpose, Verdict};
use crate::terminal::{BAD, Exit, GOOD, STRONG, counted, indented, say};
use crate::workspace::{Workspace, write_file};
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

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let chosen = workspace.assignment(&[], &options.names)?;
    if options.record {
        record(workspace, &chosen)?;
        return check(&Workspace::open(workspace.time_limit, false)?, options);
    }
    check(workspace, options)
}

fn check(workspace: &Workspace, options: &Options) -> Result<()> {
    let exercises = workspace.assignment(&[], &options.names)?;
    if let Some(lacking) = exercises.iter().find(|it| !workspace.has_solution(it)) {
        let (name, file) = (&lacking.name, lacking.solution());
        bail!("this copy of the course comes without the model answer to {name}: it has no {file}");
    }
    let keys = Vec::from_iter(exercises.iter().map(|it| key::read(workspace, it)));
    let mut answers = Vec::new();
    for (&exercise, key) in exercises.iter().zip(&keys) {
        for Specimen { source, role, .. } in key.iter().flatten() {
            let purpose = match role {
                Role::Model => Purpose::Audit,
                _ => Purpose::Progress,
            };
            answers.push(Answer::of(exercise, source, purpose));
        }
    }
    let mut verdicts = runner::check(workspace, &answers)?.into_iter();

    let mut total = 0;
    for stray in strays(workspace)
        .iter()
        .filter(|_| options.names.is_empty())
    {
        say!("{BAD}FAILED{BAD:#}  {stray} belongs to no [[test]] in {MANIFEST}")?;
        total += 1;
    }
    for (exercise, key) in exercises.iter().zip(&keys) {
        let mut problems = problems_with_files(workspace, exercise, key, options.untouched);
        for (Specimen { place, role, .. }, verdict) in key.iter().flatten().zip(&mut verdicts) {
            if let Some(problem) = problem_with(role, &verdict) {
                problems.push(format!("{place} {problem}"));
            } else if options.reports && !verdict.text.is_empty() {
                say!("{STRONG}{place}{STRONG:#}\n{}\n", indented(&verdict.text))?;
            }
        }
        let (name, count) = (&exercise.name, counted(key.len(), "answer"));
        match problems.join("\n").as_str() {
            "" => say!("{GOOD}ok{GOOD:#}      {name} ({count})")?,
            all => say!("{BAD}FAILED{BAD:#}  {name}\n{}", indented(all))?,
        }
        total += problems.len();
    }
    say!(
        "\n{}, {}, {}.",
        counted(exercises.len(), "exercise"),
        counted(answers.len(), "answer"),
        counted(total, "problem")
    )?;
    ensure!(total == 0, Exit::FAILED);
    Ok(())
}

fn record(workspace: &Workspace, chosen: &[&Exercise]) -> Result<()> {
    let mut all = workspace.exercises.clone();
    for exercise in &mut all {
        if chosen.iter().any(|it| it.name == exercise.name) {
            exercise.starter = workspace.text(&exercise.file())?;
        }
    }
    write_file(&workspace.root.join(STARTERS), catalog::starters_file(&all))?;
    let count = counted(chosen.len(), "starter");
    Ok(say!("Recorded {count} in {STARTERS}.")?)
}

/// The folders of exercises, and of keys, that the manifest does not list.
fn strays(workspace: &Workspace) -> Vec<String> {
    let exercises = workspace.exercises.iter();
    let listed = Vec::from_iter(exercises.flat_map(|it| [it.folder(), it.key()]));
    let walk = WalkDir::new(workspace.root.join("exercises")).min_depth(2);
    (walk.max_depth(2).sort_by_file_name().into_iter().flatten())
        .filter(|entry| entry.file_type().is_dir())
        .filter_map(|entry| workspace.path_of(entry.path()))
        .filter(|folder| !listed.contains(folder))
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
    let test = workspace.text(&exercise.test());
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
            let problem = problem_with_report(verdict, says.as_deref(), never)?;
            Some(format!("{problem}:\n{report}"))
        }
        _ => {
            let mut warnings = verdict.warnings.iter();
            let is_allowed = |code: &DiagnosticCode| ALLOWED_BY_TESTS.contains(&code.code.as_str());
            let warning = warnings.find(|it| !it.code.as_ref().is_some_and(is_allowed))?;
            let warning = indented(warning.rendered.as_ref()?);
            Some(format!("has warnings:\n{warning}"))
        }
    }
}

fn problem_with_report(verdict: &Verdict, says: Option<&str>, never: &[String]) -> Option<String> {
    let has = |text: &str, words: &str| on_one_line(text).contains(&on_one_line(words));
    // A planted bug that survives is named only in the summary.
    let all = format!("{} {}", verdict.text, verdict.summary().unwrap_or_default());
    if let Some(words) = says.filter(|words| !has(&all, words)) {
        return Some(format!("gets a report that does not say {words:?}"));
    }
    if let Some(words) = never.iter().find(|words| has(&all, words)) {
        return Some(format!("gets a report that says {words:?}"));
    }
    // A report may name a cause only if the key expects that very one of this answer.
    let cause = verdict.cause()?;
    let is_expected = says.is_some_and(|words| has(cause, words));
    (!is_expected).then(|| "is given a cause that its `says` does not name".to_owned())
}

/// A report may wrap in the middle of the promised words.
fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
