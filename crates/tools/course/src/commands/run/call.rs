//! Choosing the input for one call, and making it. `run`, `replay` and `debug` share this.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use clap::Args;
use course_catalog::Exercise;
use exercise_kit::report::{self, Usage};
use exercise_kit::supervisor::{MOST_PRINTED, Program};
use queens_formats::Form;
use queens_program::printable;

use crate::commands::show;
use crate::runner::{self, Compiler};
use crate::terminal::{self, say};
use crate::workspace::Workspace;

/// An exercise, and what to call it with.
#[derive(Args, Clone, Default)]
#[command(disable_help_flag = true)]
pub struct Call {
    /// The exercise
    #[arg(required_unless_present = "help")]
    pub name: Option<String>,
    /// What to call it with, such as 3,6 5,4 or a board file [default: the first case that you get
    /// wrong, or else the task's example]
    pub input: Vec<String>,
    /// Say how a board file is written, where that is in doubt
    #[arg(long, value_name = "FORM")]
    from: Option<Form>,
    /// Print help. After a NAME, show the input that this exercise takes
    #[arg(long, short)]
    help: bool,
}

/// An exercise's test, with the learner's answer in it.
pub struct Compiled<'a> {
    pub exercise: &'a Exercise,
    pub program: Program<'a>,
    pub warnings: Vec<Diagnostic>,
    pub usage: Usage,
    is_a_program: bool,
}

impl Call {
    /// A call with no input given.
    pub fn of(exercise: &Exercise) -> Self {
        Self {
            name: Some(exercise.name.clone()),
            ..Self::default()
        }
    }

    pub fn wants_help(&self) -> bool {
        self.help
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    pub fn has_name(&self) -> bool {
        self.name.is_some()
    }

    /// The exercise, if it is a program of its own and this is no call for help.
    pub fn whole_program<'a>(&self, workspace: &'a Workspace) -> Result<Option<&'a Exercise>> {
        let exercise = workspace.find(self.name.as_deref().unwrap_or_default())?;
        Ok((workspace.is_a_program(exercise) && !self.help).then_some(exercise))
    }

    /// Gives `None` if there is nothing to call, having shown the compiler's errors or the help.
    pub fn compile<'a>(
        &self,
        workspace: &'a Workspace,
        flags: &[&str],
    ) -> Result<Option<Compiled<'a>>> {
        // A wrong name is refused before the libraries are built.
        workspace.find(self.name.as_deref().unwrap_or_default())?;
        self.compile_by(&runner::compiler(workspace)?, flags)
    }

    pub fn compile_by<'a>(
        &self,
        compiler: &Compiler<'a>,
        flags: &[&str],
    ) -> Result<Option<Compiled<'a>>> {
        let workspace = compiler.workspace;
        let exercise = workspace.find(self.name.as_deref().unwrap_or_default())?;
        let flags = [&["--test"], flags].concat();
        let build = match runner::compile_in_place(compiler, exercise, "test.rs", &flags)? {
            Ok(build) => build,
            Err(verdict) => return Ok(show::verdict(workspace, exercise, &verdict).map(|()| None)?),
        };
        let program = runner::program_at(workspace, build.program.unwrap_or_default());
        let usage = program.usage().context("cannot run the exercise's test")?;
        let compiled = Compiled {
            exercise,
            program,
            warnings: build.warnings,
            usage,
            is_a_program: workspace.is_a_program(exercise),
        };
        if self.help {
            say!("{}", compiled.examples())?;
            say!(
                "\nAll that your code prints is shown, up to {} MB.",
                MOST_PRINTED >> 20
            )?;
        }
        Ok((!self.help).then_some(compiled))
    }

    /// Makes the call. Also says how its input was chosen, in words that follow "with".
    pub fn make(&self, compiled: &Compiled) -> Result<(report::Call, &'static str)> {
        let Compiled { program, usage, .. } = compiled;
        ensure!(
            !usage.functions.is_empty() || !usage.bugs.is_empty(),
            "{}",
            compiled.examples()
        );
        if self.has_input() {
            return Ok((self.with_given_input(compiled)?, "your input"));
        }
        let (recorded, choice) = match program.first_wrong_case()? {
            wrong if usage.is_dialog && !wrong.as_ref().is_some_and(|it| it.reads_input) => {
                (program.talk(&mut converse)?, "what you typed")
            }
            Some(wrong) => (
                program.call(&wrong.case.unwrap_or_default().words)?,
                "the first case that you get wrong",
            ),
            None => (program.call(&[])?, "the task's example"),
        };
        Ok((
            recorded.map_err(|refusal| compiled.refusal(&refusal))?,
            choice,
        ))
    }

    /// The words as typed or, if the exercise refuses those, with each file read as a board.
    pub fn with_given_input(&self, compiled: &Compiled) -> Result<report::Call> {
        // The call starts in a folder of its own.
        let in_full = |word: &String| match path::absolute(word) {
            Ok(file) if file.is_file() => file.display().to_string(),
            _ => word.clone(),
        };
        let mut called = compiled
            .program
            .call(&Vec::from_iter(self.input.iter().map(in_full)))?;
        if called.is_err() && self.input.iter().any(|word| Path::new(word).is_file()) {
            let expand = |word: &String| match Path::new(word).is_file() {
                true => self
                    .squares_in(word)
                    .with_context(|| format!("cannot use {word:?}")),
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
        let Some(board) = boards.next().transpose()? else {
            bail!("it holds no board");
        };
        ensure!(
            boards.next().transpose()?.is_none(),
            "it holds more than one board"
        );
        Ok(match board.as_slice() {
            [] => vec!["none".to_owned()],
            queens => queens.iter().map(ToString::to_string).collect(),
        })
    }
}

impl Compiled<'_> {
    fn refusal(&self, reason: &str) -> anyhow::Error {
        anyhow!("{}\n\n{}", harmless(reason), self.examples())
    }

    fn examples(&self) -> String {
        let name = &self.exercise.name;
        let Usage {
            functions,
            is_dialog,
            bugs,
            ..
        } = &self.usage;
        if functions.is_empty() && bugs.is_empty() {
            return format!(
                "{name} has ordinary tests, and takes no input here.\n\
                 To see what your code prints in each test: \
                 cargo test -p exercises --test {name} -- --nocapture"
            );
        }
        let mut examples = Vec::new();
        if self.is_a_program {
            examples.push((
                String::new(),
                "it runs for real, on what you type or pipe in",
            ));
        }
        if *is_dialog {
            examples.push((String::new(), "it asks, and you type the answers"));
        }
        if !bugs.is_empty() {
            examples.push((
                String::new(),
                "it lists the planted bugs that each of your tests catches",
            ));
        }
        for (function, example, meaning) in functions {
            let chooser = if functions.len() > 1 { function } else { "" };
            examples.push((format!("{chooser} {example}"), meaning));
        }
        let lines = examples.iter().map(|(input, meaning)| {
            let command = format!("cargo course run {name} {}", input.trim());
            let meaning = textwrap::indent(&textwrap::fill(meaning, 72), "      ");
            format!("\n  {}\n{meaning}", command.trim_end())
        });
        format!("For example:{}", String::from_iter(lines))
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

/// The learner's text, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}
