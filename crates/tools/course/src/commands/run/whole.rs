//! Running an exercise that is a whole program, on the learner's own terminal and pipes.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use course_catalog::Exercise;

use crate::commands::show;
use crate::runner;
use crate::terminal::{self, Exit};
use crate::workspace::Workspace;

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z, then Enter"
} else {
    "Ctrl-D"
};

/// Shows the errors if it does not compile.
pub fn compile(workspace: &Workspace, exercise: &Exercise) -> Result<PathBuf> {
    let compiler = runner::compiler(workspace)?;
    match runner::compile_in_place(&compiler, exercise, "main.rs", &["-g"])? {
        Ok((program, _)) => Ok(program),
        Err(verdict) => Err(show::give_up(workspace, exercise, &verdict)),
    }
}

/// Ends with the program's own exit status. Only a person at a terminal is told anything besides.
pub fn run(workspace: &Workspace, exercise: &Exercise) -> Result<()> {
    let program = compile(workspace, exercise)?;
    if io::stdin().is_terminal() {
        let shown = program.strip_prefix(&workspace.root).unwrap_or(&program);
        terminal::note(format_args!(
            "Running {}\nType its input. To end the input, press {END_OF_INPUT}.",
            shown.display()
        ));
    }
    let status = Command::new(&program).status();
    let status = status.with_context(|| format!("cannot run {}", program.display()))?;
    if io::stderr().is_terminal() {
        terminal::note(format_args!("Your program ended with {status}."));
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Err(Exit(code.unwrap_or(u8::MAX)).into())
}
