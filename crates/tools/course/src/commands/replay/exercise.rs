//! Recording an answer: on one case of its check, or in one ordinary test.

use std::io::{self, IsTerminal, Read};
use std::{fs, thread};

use anyhow::{Context, Result};
use course_catalog::Exercise;
use exercise_kit::report::{self, Failure, Fault, Stop};
use exercise_kit::supervisor::{Program, Task};
use exercise_kit::{english, for_a_shell};
use queens_board::SIZE;

use super::ending::Ending;
use super::instrument::Settings;
use super::studio::{Replay, Studio, nothing_to_replay};
use crate::commands::run::{Call, Compiled};
use crate::runner::{self, Answer, Compiler, Job, Purpose};
use crate::terminal::{counted, indented};
use crate::workspace::Workspace;

/// The copy is slower than the real file, and it ends by itself when its recording is full.
const PATIENCE: u64 = 4;

pub fn record(workspace: &Workspace, call: &Call) -> Result<Replay> {
    let exercise = workspace.find(&call.name)?;
    let (name, source) = (&exercise.name, workspace.answer(exercise));
    let studio = Studio::open(workspace, name, &source)?;
    let compiler = runner::compiler(workspace)?;
    let (real, copy) = thread::scope(|scope| {
        let copy = scope.spawn(|| compile_copy(&compiler, &studio, exercise));
        let real = Compiled::new(&compiler, exercise, &[&workspace.incremental_flag()]);
        (real, copy.join().expect("instrumenting does not panic"))
    });
    let real = real?;
    if real.has_ordinary_tests() {
        let test = choose_test(&real, &source, &call.input)?;
        copy?.judge(&task(exercise, &source, &["--exact", &test.name]))?;
        let ending = of(test.failure.as_ref(), "The test passes.");
        return studio.replay("exercise.rs", format!("The test `{}`", test.name), ending);
    }
    if real.usage.functions.is_empty() {
        return nothing_to_replay(&format!(
            "in {name} you write tests, and the check calls no function of yours.\n\
             To see which planted bugs each test catches: cargo course run {name}"
        ));
    }
    let (called, _) = with_piped_input(call, &real, &studio)?.make(&real)?;
    let _ = copy?.call(&called.case.words)?;
    let (words, picture) = (for_a_shell(&called.case.words), &called.case.picture);
    let input = format!("cargo course replay {name} {words}\n\n{picture}");
    studio.replay("exercise.rs", input.trim_end().into(), of_a_call(called))
}

fn task<'a>(exercise: &'a Exercise, source: &'a str, choice: &'a [&'a str]) -> Task<'a> {
    Task {
        about: &exercise.about,
        source,
        choice,
        audit: false,
    }
}

fn compile_copy<'a>(
    compiler: &Compiler,
    studio: &Studio,
    exercise: &Exercise,
) -> Result<Program<'a>> {
    let answer = Answer::of(exercise, "", Purpose::Progress);
    let root = &answer.root(compiler.workspace, &studio.folder)?;
    let job = Job {
        root,
        file: &exercise.test(),
        name: &exercise.name,
        out: root,
        flags: &["--test"],
    };
    let settings = Settings {
        exits_when_full: true,
        is_a_program: false,
    };
    let path = studio.compile(compiler, &job, &exercise.file(), settings)?;
    let mut program = runner::program_at(compiler.workspace, path);
    program.patience *= PATIENCE;
    Ok(program)
}

/// A whole program reads what is piped in, as it does for `run`.
fn with_piped_input(call: &Call, real: &Compiled, studio: &Studio) -> Result<Call> {
    let (mut call, mut piped) = (call.clone(), Vec::new());
    if real.is_a_program && !call.has_input() && !io::stdin().is_terminal() {
        io::stdin().read_to_end(&mut piped)?;
    }
    if !piped.is_empty() {
        let file = studio.folder.join("input");
        fs::write(&file, piped)?;
        call.input.push(file.display().to_string());
    }
    Ok(call)
}

/// Of the tests whose names hold one of the `words`: the first that fails, or else the first.
fn choose_test(real: &Compiled, source: &str, words: &[String]) -> Result<report::Test> {
    let choice = &Vec::from_iter(words.iter().map(String::as_str));
    let task = task(real.exercise, source, choice);
    let mut tests = real.program.judge(&task)?.tests;
    // A broken rule belongs to the file, and to no one test.
    for test in &mut tests {
        test.failure
            .take_if(|it| matches!(it.fault, Fault::Rule(_)));
    }
    tests.sort_by_key(|it| (!words.contains(&it.name), it.failure.is_none()));
    let name = &real.exercise.name;
    tests.into_iter().next().with_context(|| {
        format!("{name} has no test named {words:?}. To list them: cargo test -p exercises --test {name} -- --list")
    })
}

fn of_a_call(called: report::Call) -> Ending {
    let mut ending = of(called.failure.as_ref(), "Your result is right.");
    let results = [
        ("Your result", called.result),
        ("A right result", Some(called.right_result)),
    ];
    let results = results.into_iter().filter_map(|(label, result)| {
        Some(match result?.trim_matches('\n') {
            "" => return None,
            tall if tall.contains('\n') => format!("{label}:\n{}", indented(tall)),
            short => format!("{label}: {short}"),
        })
    });
    // The report of a wrong result shows the two already.
    if !called
        .failure
        .is_some_and(|it| matches!(it.fault, Fault::Result(_)))
    {
        let report = format!(
            "{}\n\n{}",
            ending.report,
            Vec::from_iter(results).join("\n")
        );
        ending.report = report.trim().to_owned();
    }
    ending.notes.extend(called.note.as_ref().map(english::note));
    if let (Some(own), Some(model @ 1..)) = (called.looks, called.model_looks) {
        let own = counted(own, "look");
        let note = format!("Your code took {own}. The model answer takes {model}.");
        ending.notes.push(note);
    }
    ending
}

fn of(failure: Option<&Failure>, if_right: &str) -> Ending {
    let mut ending = Ending {
        verdict: Some(if failure.is_some() { "wrong" } else { "right" }),
        report: failure.map(english::failure).unwrap_or_default(),
        ..Ending::default()
    };
    let headline = match failure.map(|it| &it.fault) {
        None => if_right,
        Some(Fault::Result(mistake)) => {
            let missed = mistake
                .missed_attack
                .map(|it| it.map(|(row, col)| row * SIZE + col));
            ending.marks.attacks.extend(missed);
            "Your result is wrong."
        }
        Some(Fault::Method(_)) => "Your result is right, but your method is not.",
        Some(Fault::Panic(_)) => "Your code panicked.",
        Some(Fault::Stopped(stop)) => {
            ending.is_endless = *stop != Stop::Exited;
            "Your code did not return."
        }
        Some(_) => "The test fails.",
    };
    ending.headline = headline.to_owned();
    ending
}
