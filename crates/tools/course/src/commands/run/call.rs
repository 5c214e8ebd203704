//! Choosing the input for one call, and making it. `run`, `replay` and `debug` share this.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use clap::Args;
use course_catalog::Exercise;
use exercise_kit::report;
use exercise_kit::supervisor::MOST_PRINTED;
use queens_formats::Form;

use super::Compiled;
use crate::runner;
use crate::terminal::{self, harmless, say};
use crate::workspace::Workspace;

/// An exercise, and what to call it with.
#[derive(Args, Clone, Default)]
#[command(disable_help_flag = true)]
pub struct Call {
    /// The exercise
    #[arg(
        required_unless_present = "help",
        default_value = "",
        hide_default_value = true
    )]
    pub name: String,
    /// What to call it with, such as 3,6 5,4 or a board file [default: the first case that you get
    /// wrong, or else the task's example]
    pub input: Vec<String>,
    /// Say how a board file is written, where that is in doubt
    #[arg(long, value_name = "FORM")]
    from: Option<Form>,
    /// Print help. After a NAME, show the input that this exercise takes
    #[arg(long, short)]
    pub help: bool,
}

impl Call {
    /// A call with no input given.
    pub fn of(exercise: &Exercise) -> Self {
        Self {
            name: exercise.name.clone(),
            ..Self::default()
        }
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    /// Does it name a program of the learner's own, and not an exercise?
    pub fn is_of_a_file(&self) -> bool {
        self.name.ends_with(".rs")
    }

    pub fn show_examples(&self, workspace: &Workspace) -> Result<()> {
        if self.name.is_empty() || self.is_of_a_file() {
            return Ok(());
        }
        let exercise = workspace.find(&self.name)?;
        let compiled = Compiled::new(&runner::compiler(workspace)?, exercise, &[])?;
        let (examples, most) = (compiled.examples(), MOST_PRINTED >> 20);
        Ok(say!(
            "{examples}\n\nAll that your code prints is shown, up to {most} MB."
        )?)
    }

    /// Makes the call. Also says how its input was chosen, in words that follow "with".
    pub fn make(&self, compiled: &Compiled) -> Result<(report::Call, &'static str)> {
        let Compiled { program, usage, .. } = compiled;
        ensure!(!compiled.has_ordinary_tests(), compiled.examples());
        if self.has_input() {
            return Ok((self.with_given_input(compiled)?, "your input"));
        }
        let (recorded, choice) = match program.first_wrong_case()? {
            wrong if usage.is_dialog && !wrong.as_ref().is_some_and(|it| it.reads_input) => {
                (program.talk(&mut converse)?, "what you typed")
            }
            Some(wrong) => {
                let words = wrong.case.unwrap_or_default().words;
                (program.call(&words)?, "the first case that you get wrong")
            }
            None => (program.call(&[])?, "the task's example"),
        };
        Ok((recorded.map_err(|why| compiled.refusal(&why))?, choice))
    }

    /// The words as typed or, if the exercise refuses those, with each file read as a board.
    pub fn with_given_input(&self, compiled: &Compiled) -> Result<report::Call> {
        // The call starts in a folder of its own.
        let in_full = |word: &String| match path::absolute(word) {
            Ok(file) if file.is_file() => file.display().to_string(),
            _ => word.clone(),
        };
        let words = Vec::from_iter(self.input.iter().map(in_full));
        let mut called = compiled.program.call(&words)?;
        if called.is_err() && self.input.iter().any(|word| Path::new(word).is_file()) {
            let expand = |word: &String| match Path::new(word).is_file() {
                true => (self.squares_in(word)).with_context(|| format!("cannot use {word:?}")),
                false => Ok(vec![word.clone()]),
            };
            let words = self.input.iter().map(expand).collect::<Result<Vec<_>>>()?;
            called = compiled.program.call(&words.concat())?;
        }
        called.map_err(|refusal| compiled.refusal(&refusal))
    }

    fn squares_in(&self, file: &str) -> Result<Vec<String>> {
        let note = |note| terminal::note(format_args!("note: {note}"));
        let mut boards = queens_formats::read_boards(File::open(file)?, self.from, note);
        let board = boards.next().context("it holds no board")??;
        let another = boards.next().transpose()?;
        ensure!(another.is_none(), "it holds more than one board");
        Ok(match board.as_slice() {
            [] => vec!["none".to_owned()],
            queens => queens.iter().map(ToString::to_string).collect(),
        })
    }
}

/// Puts one of a dialog's questions to whoever is at the terminal.
fn converse(printed: &str, prompt: &str) -> Option<String> {
    let mut screen = io::stdout();
    for line in harmless(printed).lines() {
        writeln!(screen, "{line}").ok()?;
    }
    write!(screen, "{}", harmless(prompt)).ok()?;
    screen.flush().ok()?;
    let mut typed = Vec::new();
    io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut typed).ok()?;
    let line = String::from_utf8_lossy(&typed).into_owned();
    if line.is_empty() || !io::stdin().is_terminal() {
        writeln!(screen, "{}", harmless(&line)).ok()?;
    }
    Some(line).filter(|line| !line.is_empty())
}
