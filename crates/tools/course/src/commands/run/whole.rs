//! Running an exercise that is a whole program, on the learner's own terminal and pipes.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use course_catalog::Exercise;

use crate::commands::show;
use crate::workspace::Workspace;
use crate::{runner, terminal};

const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z, then Enter"
} else {
    "Ctrl-D"
};

/// Gives `None` if it does not compile, having shown the errors.
pub fn compile(workspace: &Workspace, exercise: &Exercise) -> Result<Option<PathBuf>> {
    let built =
        runner::compile_in_place(&runner::compiler(workspace)?, exercise, "main.rs", &["-g"])?;
    if let Err(verdict) = &built {
        show::verdict(workspace, exercise, verdict)?;
    }
    Ok(built.ok().and_then(|build| build.program))
}

/// Returns the program's own exit status. Only a person at a terminal is told anything besides.
pub fn run(workspace: &Workspace, exercise: &Exercise) -> Result<ExitCode> {
    let Some(program) = compile(workspace, exercise)? else {
        return Ok(ExitCode::FAILURE);
    };
    if io::stdin().is_terminal() {
        terminal::note(format_args!(
            "Running {}\nType its input. To end the input, press {END_OF_INPUT}.",
            program
                .strip_prefix(&workspace.root)
                .unwrap_or(&program)
                .display()
        ));
    }
    let status = Command::new(&program).status();
    let status = status.with_context(|| format!("cannot run {}", program.display()))?;
    if io::stderr().is_terminal() {
        terminal::note(format_args!("Your program ended with {status}."));
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.unwrap_or(u8::MAX).into())
}
