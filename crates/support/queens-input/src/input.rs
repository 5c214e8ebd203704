//! Where a program's boards come from: its arguments, a file, a pipe or a dialog.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use queens_board::Square;
use queens_formats::{Form, read_boards};
use queens_program::{Outcome, printable, tell, unwritten};

use crate::dialog::Dialog;
use crate::{Dialogs, User, squares};

const STANDARD_INPUT: &str = "standard input";
const EXAMPLE: &str = "3 3\n7 6\n";
const NO_BOARD: &str =
    "note: no board was given, so here is an example. Give squares or a FILE, or try --help.";

/// A file or some squares, `--from` and `--ask`, ready to flatten into a program's arguments.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Input {
    /// A file of boards, or - for standard input
    file: Option<PathBuf>,

    /// In place of a file, the queens of one board, like 3,6 5,4
    #[arg(value_name = "ROW,COLUMN")]
    more_squares: Vec<PathBuf>,

    /// Say how the boards are written, where that is in doubt
    #[arg(long, value_name = "FORM")]
    from: Option<Form>,

    /// Ask for the boards in this dialog, at a terminal or not
    #[arg(long, value_name = "DIALOG", conflicts_with_all = ["file", "from"])]
    ask: Option<Dialog>,
}

impl Input {
    /// Did the user offer no boards: no file, no flag about them, and nothing piped?
    pub fn is_absent(&self) -> bool {
        // An empty pipe counts. The program that fed it may have failed.
        let is_piped = !io::stdin().is_terminal();
        #[cfg(unix)]
        let is_piped = is_piped && is_null_device() != Some(true);
        self.file.is_none() && self.from.is_none() && self.ask.is_none() && !is_piped
    }

    /// Will the boards be asked for in a dialog?
    pub fn is_dialog(&self) -> bool {
        self.ask.is_some() || (self.is_absent() && io::stdin().is_terminal())
    }

    /// Hands each board's queens to `print` as they arrive: in the order given, without repeats.
    ///
    /// Prompts and notes go to standard error. With no input and nobody to ask, the one board
    /// is an example. It stops at the first error, whether the input's or `print`'s.
    pub fn for_each_board(
        &self,
        dialogs: Dialogs,
        mut print: impl FnMut(&[Square]) -> io::Result<()>,
    ) -> Outcome {
        let mut print = |queens: &[Square]| Ok(print(queens).map_err(unwritten)?);
        let (name, source): (String, Box<dyn Read>) = match &self.file {
            None if self.is_dialog() => {
                let (dialog, mut user) = (self.ask.unwrap_or(Dialog::Pairs), User::at_console());
                dialog.introduce(&mut user);
                while let Some(queens) = dialog.next_board(dialogs, &mut user) {
                    print(&queens)?;
                }
                let ending = user.ending.unwrap_or(Ok(()));
                return Ok(
                    ending.map_err(|cause| format!("cannot read {STANDARD_INPUT}: {cause}"))?
                );
            }
            None if self.is_absent() => {
                tell(NO_BOARD);
                ("the example".to_owned(), Box::new(EXAMPLE.as_bytes()))
            }
            // The first argument lands in `file`, whichever it is.
            Some(first) if !self.more_squares.is_empty() || squares::is_meant(first) => {
                let queens = squares::parse(self.file.iter().chain(&self.more_squares))
                    .map_err(|cause| format!("{cause}. Give either squares or one FILE"))?;
                if self.from.is_some_and(|form| form != Form::Pairs) {
                    Err("--from describes a file or piped input, but squares were given")?;
                }
                return print(&queens);
            }
            Some(path) if path != Path::new("-") => {
                let name = printable(&path.to_string_lossy());
                let file = File::open(path).map_err(|why| format!("cannot read {name}: {why}"))?;
                (name, Box::new(file))
            }
            _ => (STANDARD_INPUT.to_owned(), Box::new(io::stdin().lock())),
        };
        let on_note = |note| tell(format_args!("note: {name}: {note}"));
        read_boards(source, self.from, on_note)
            .try_for_each(|queens| print(&queens.map_err(|cause| format!("{name}: {cause}"))?))
    }
}

/// Editors and scripts that have no input for a program connect it to `/dev/null`.
#[cfg(unix)]
fn is_null_device() -> Option<bool> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let stdin = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
    Some(stdin.metadata().ok()?.rdev() == std::fs::metadata("/dev/null").ok()?.rdev())
}
