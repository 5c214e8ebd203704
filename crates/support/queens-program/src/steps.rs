//! `--steps` and `--step`.

use std::fmt::Display;
use std::io;

use crate::print_line;

/// The flags `--steps` and `--step`, ready to flatten into a program's own. Their ids are
/// `steps` and `step`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct StepFlags {
    /// List the steps
    #[arg(long)]
    steps: bool,

    /// Run step N, counted from 1 [default: the last]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    step: Option<String>,
}

impl StepFlags {
    /// Was `--steps` given?
    pub fn wants_list(&self) -> bool {
        self.steps
    }

    /// Was `--step` given?
    pub fn names_a_step(&self) -> bool {
        self.step.is_some()
    }

    /// The number that `--step` gives, from 1 to `last`. Without the flag, it is `last`.
    pub fn number(&self, last: usize) -> io::Result<usize> {
        let Some(word) = &self.step else {
            return Ok(last);
        };
        match word.parse() {
            Ok(number) if (1..=last).contains(&number) => Ok(number),
            _ => Err(io::Error::other(format!(
                "there is no step {word:?}: the steps go from 1 to {last}; --steps lists them"
            ))),
        }
    }

    /// The step that `--step` names, or the last. There must be at least one.
    pub fn choose<'a, T>(&self, steps: &'a [T]) -> io::Result<&'a T> {
        Ok(&steps[self.number(steps.len())? - 1])
    }
}

/// Prints the answer to `--steps`: a line for each title, numbered from 1.
pub fn list_steps(titles: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let mut numbered = (1..).zip(titles);
    numbered.try_for_each(|(number, title)| print_line(format_args!("{number}. {title}")))
}
