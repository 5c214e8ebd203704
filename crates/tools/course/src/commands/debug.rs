//! `cargo course debug`: one call of the learner's function, in a debugger.

use std::path::Path;
use std::process::Command;
use std::{env, io};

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
            Some(program) => start(debugger(workspace, exercise, &program)?),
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
    start(debugger)
}

/// Any further arguments go to the `program`.
fn debugger(workspace: &Workspace, exercise: &Exercise, program: &Path) -> Result<Command> {
    let is_lldb = cfg!(target_os = "macos");
    let (name, script) = if is_lldb {
        ("lldb", "rust-lldb")
    } else {
        ("gdb", "rust-gdb")
    };
    // Rust's script is there even when the debugger is not. On Windows it does not run at all.
    let is_installed = !cfg!(windows) && Command::new(name).arg("--version").output().is_ok();
    ensure!(is_installed, "{}", instead(exercise));
    let mut debugger = Command::new(script);
    let source = workspace.answer(exercise);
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

fn start(debugger: Command) -> Result<bool> {
    let name = debugger.get_program().display().to_string();
    hand_over(debugger).with_context(|| format!("cannot start {name}"))
}

/// What to do where there is no debugger for the terminal.
fn instead(exercise: &Exercise) -> String {
    let install = match env::consts::OS {
        "windows" => {
            "this command needs gdb or lldb, which cannot debug Rust's programs on Windows"
        }
        "macos" => "there is no debugger. To install lldb: xcode-select --install",
        _ => "there is no debugger. Install gdb, for example with: sudo apt install gdb",
    };
    format!(
        "{install}\n\
         In VS Code with the extensions rust-analyzer and CodeLLDB, press Debug over a test in {}.\n\
         Or step through your code with no debugger: cargo course replay {}",
        exercise.test(),
        exercise.name
    )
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
