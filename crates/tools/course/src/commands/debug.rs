//! `cargo course debug`: one call of the learner's function, in a debugger.

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use course_catalog::Exercise;
use exercise_kit::Mode;
use exercise_kit::report::Test;

use super::run::{Call, Compiled, whole};
use crate::workspace::Workspace;

/// Starts the debugger that comes with Rust's scripts, stopped in `exercise.rs`.
pub fn run(workspace: &Workspace, call: &Call) -> Result<bool> {
    if let Some(exercise) = call.whole_program(workspace)? {
        let reason =
            "a whole program reads what you type in the debugger, so give it no input here";
        ensure!(!call.has_input(), reason);
        return match whole::compile(workspace, exercise)? {
            Some(program) => start(debugger(workspace, exercise, &program)?, exercise),
            None => Ok(false),
        };
    }
    let Some(compiled) = call.compile(workspace, &["-g"])? else {
        return Ok(call.wants_help());
    };
    let Compiled {
        exercise,
        program,
        usage,
        ..
    } = &compiled;
    let words = match call.has_input() {
        true => call.with_given_input(&compiled)?.case.words,
        false => {
            (program.first_wrong_case()?.and_then(|it| it.case))
                .unwrap_or_default()
                .words
        }
    };
    let tests = match (usage.bugs.is_empty(), usage.functions.is_empty()) {
        (false, _) if !call.has_input() => Test::LEARNERS,
        (_, false) => "check",
        (_, true) => "",
    };
    let mut debugger = debugger(workspace, exercise, &program.path)?;
    debugger.args(["--nocapture", "--test-threads=1", tests]);
    Mode::Debug(words).give_to(&mut debugger);
    start(debugger, exercise)
}

/// Any further arguments go to the `program`.
fn debugger(workspace: &Workspace, exercise: &Exercise, program: &Path) -> Result<Command> {
    let is_lldb = cfg!(target_os = "macos");
    let mut debugger = Command::new(if is_lldb { "rust-lldb" } else { "rust-gdb" });
    let source = String::from_utf8_lossy(&workspace.read(&exercise.file())?).into_owned();
    let functions = (1..)
        .zip(source.lines())
        .filter(|(_, line)| starts_a_function(line));
    let stops = functions.map(|(number, _)| format!("b {}:{number}", exercise.file()));
    // Once it has stopped, `next` should not stop again in every function that is called.
    let (command_flag, forget_stops, program_flag) = match is_lldb {
        true => ("-o", "breakpoint delete --force", "--"),
        false => ("-ex", "delete", "--args"),
    };
    if !is_lldb {
        debugger.args([
            "--quiet",
            "-ex",
            "set confirm off",
            "-ex",
            "set print thread-events off",
        ]);
    }
    for command in stops.chain(["run", forget_stops].map(str::to_owned)) {
        debugger.args([command_flag, &command]);
    }
    debugger.arg(program_flag).arg(program);
    Ok(debugger)
}

fn start(debugger: Command, exercise: &Exercise) -> Result<bool> {
    let name = debugger.get_program().display().to_string();
    hand_over(debugger).with_context(|| {
        format!(
            "cannot start {name}. You can also press Debug over `fn check` in {}, in your editor",
            exercise.test()
        )
    })
}

fn starts_a_function(line: &str) -> bool {
    line.trim_start()
        .trim_start_matches("pub ")
        .starts_with("fn ")
}

/// The debugger takes our place, so that Ctrl-C is its own.
#[cfg(unix)]
fn hand_over(mut debugger: Command) -> io::Result<bool> {
    Err(std::os::unix::process::CommandExt::exec(&mut debugger))
}

#[cfg(not(unix))]
fn hand_over(mut debugger: Command) -> io::Result<bool> {
    Ok(debugger.status()?.success())
}
