//! `cargo course debug`: one call of the learner's function, in a debugger.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use course_catalog::Exercise;
use exercise_kit::Mode;
use exercise_kit::report::Test;

use super::run::{Call, Compiled, whole};
use crate::runner;
use crate::workspace::Workspace;

/// Starts the debugger that comes with Rust's scripts, stopped in `exercise.rs`.
pub fn run(workspace: &Workspace, call: &Call) -> Result<()> {
    let exercise = workspace.find(&call.name)?;
    let mut debugger = debugger(workspace, exercise)?;
    if workspace.is_a_program(exercise) {
        let why = "a whole program reads what you type in the debugger, so give it no input here";
        ensure!(!call.has_input(), why);
        return hand_over(debugger.arg(whole::compile(workspace, exercise)?));
    }
    let compiled = Compiled::new(&runner::compiler(workspace)?, exercise, &["-g"])?;
    let (program, usage) = (&compiled.program, &compiled.usage);
    let case = match call.has_input() {
        true => Some(call.with_given_input(&compiled)?.case),
        false => program.first_wrong_case()?.and_then(|it| it.case),
    };
    let tests = match (usage.bugs.is_empty(), usage.functions.is_empty()) {
        (false, _) if !call.has_input() => Test::LEARNERS,
        (_, false) => "check",
        (_, true) => "",
    };
    debugger.arg(&program.path);
    debugger.args(["--nocapture", "--test-threads=1", tests]);
    Mode::Debug(case.unwrap_or_default().words).give_to(&mut debugger);
    hand_over(&mut debugger)
}

/// The program to debug, and its arguments, are still to be added.
fn debugger(workspace: &Workspace, exercise: &Exercise) -> Result<Command> {
    // Once it has stopped, `next` should not stop again in every function that is called.
    let (name, command_flag, forget_stops, program_flag) = match env::consts::OS {
        "macos" => ("lldb", "-o", "breakpoint delete --force", "--"),
        _ => ("gdb", "-ex", "delete", "--args"),
    };
    // Rust's script is there even when the debugger is not. On Windows it does not run at all.
    let is_installed = !cfg!(windows) && Command::new(name).arg("--version").output().is_ok();
    ensure!(is_installed, instead(exercise));
    let mut debugger = Command::new(format!("rust-{name}"));
    if name == "gdb" {
        debugger.args(["--quiet", "-ex", "set confirm off"]);
        debugger.args(["-ex", "set print thread-events off"]);
    }
    for (number, line) in (1..).zip(workspace.answer(exercise).lines()) {
        let code = line.trim_start().trim_start_matches("pub ");
        if code.starts_with("fn ") {
            debugger.args([command_flag, &format!("b {}:{number}", exercise.file())]);
        }
    }
    debugger.args([command_flag, "run", command_flag, forget_stops]);
    debugger.arg(program_flag);
    Ok(debugger)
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

/// The debugger takes our place, so that Ctrl-C is its own.
fn hand_over(debugger: &mut Command) -> Result<()> {
    #[cfg(unix)]
    let ended = Err(std::os::unix::process::CommandExt::exec(debugger));
    #[cfg(not(unix))]
    let ended = debugger.status().map(drop);
    ended.with_context(|| format!("cannot start {}", debugger.get_program().display()))
}
