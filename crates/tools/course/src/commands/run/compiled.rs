//! An exercise's test, with the learner's answer in it, ready to be called.

use anyhow::{Context, Result, anyhow};
use cargo_metadata::diagnostic::Diagnostic;
use course_catalog::Exercise;
use exercise_kit::report::Usage;
use exercise_kit::supervisor::Program;

use crate::commands::show;
use crate::runner::{self, Compiler};
use crate::terminal::harmless;

pub struct Compiled<'a> {
    pub exercise: &'a Exercise,
    pub program: Program<'a>,
    pub warnings: Vec<Diagnostic>,
    pub usage: Usage,
    pub is_a_program: bool,
}

impl<'a> Compiled<'a> {
    /// Shows the errors if it does not compile.
    pub fn new(compiler: &Compiler, exercise: &'a Exercise, flags: &[&str]) -> Result<Self> {
        let (workspace, flags) = (compiler.workspace, [&["--test"], flags].concat());
        let (path, warnings) = runner::compile_in_place(compiler, exercise, "test.rs", &flags)?
            .map_err(|verdict| show::give_up(workspace, exercise, &verdict))?;
        let program = runner::program_at(workspace, path);
        Ok(Self {
            exercise,
            usage: program.usage().context("cannot run the exercise's test")?,
            program,
            warnings,
            is_a_program: workspace.is_a_program(exercise),
        })
    }

    pub fn has_ordinary_tests(&self) -> bool {
        self.usage.functions.is_empty() && self.usage.bugs.is_empty()
    }

    pub(super) fn refusal(&self, reason: &str) -> anyhow::Error {
        anyhow!("{}\n\n{}", harmless(reason), self.examples())
    }

    pub(super) fn examples(&self) -> String {
        let (name, usage) = (&self.exercise.name, &self.usage);
        if self.has_ordinary_tests() {
            return format!(
                "{name} has ordinary tests, and takes no input here.\n\
                 To see what your code prints in each test: \
                 cargo test -p exercises --test {name} -- --nocapture"
            );
        }
        let mut text = "For example:".to_owned();
        let mut add = |input: &str, meaning: &str| {
            let command = format!("cargo course run {name} {}", input.trim());
            let meaning = textwrap::indent(&textwrap::fill(meaning, 72), "      ");
            text += &format!("\n  {}\n{meaning}", command.trim_end());
        };
        if self.is_a_program {
            add("", "it runs for real, on what you type or pipe in");
        }
        if usage.is_dialog {
            add("", "it asks, and you type the answers");
        }
        if !usage.bugs.is_empty() {
            add("", "it lists the planted bugs that each test catches");
        }
        for (function, example, meaning) in &usage.functions {
            match usage.functions.len() {
                1 => add(example, meaning),
                _ => add(&format!("{function} {example}"), meaning),
            }
        }
        text
    }
}
