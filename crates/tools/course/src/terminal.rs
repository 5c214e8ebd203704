//! Colours, progress bars, and printing that a closed pipe cannot upset.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();

/// Like `println!`, but returns an `io::Result`, and leaves colours out where they are unwanted.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        writeln!(anstream::stdout(), $($words)*)
    }};
}
pub(crate) use say;

/// Writes a line to standard error. If that fails, there is nobody left to tell.
pub fn note(text: impl Display) {
    use std::io::Write;
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Ends a command that has said all there is to say, with this exit status.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Exit(pub u8);

impl Exit {
    pub const FAILED: Self = Self(1);
    /// For input that we cannot use.
    pub const UNUSABLE: Self = Self(2);
}

/// Shows an error with its causes, unless it is an [`Exit`].
pub fn complain(error: &anyhow::Error) -> Exit {
    error.downcast_ref().copied().unwrap_or_else(|| {
        note(format_args!("{BAD}error:{BAD:#} {error:#}"));
        Exit::UNUSABLE
    })
}

/// Has whoever was reading our output stopped?
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A progress bar on standard error. It shows only at a terminal, and goes when it is dropped.
pub fn bar(doing: &str, steps: usize) -> ProgressBar {
    indicator(doing, "{spinner} {msg} {bar:30} {pos}/{len}", steps)
}

/// Like [`bar`], for work that has no steps.
pub fn spinner(doing: &str) -> ProgressBar {
    indicator(doing, "{spinner} {msg}", 0)
}

fn indicator(doing: &str, template: &str, steps: usize) -> ProgressBar {
    let bar = ProgressBar::new(steps as u64)
        .with_style(ProgressStyle::with_template(template).expect("both templates are valid"))
        .with_message(doing.to_owned())
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// `1 hint`, `2 hints`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b, c and 2 more`, or `None` if there is nothing to list.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> Option<String> {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(3).map(|it| it.to_string()).collect();
    match items.count() {
        0 => (!shown.is_empty()).then(|| shown.join(", ")),
        more => Some(format!("{} and {more} more", shown.join(", "))),
    }
}

/// The width of a column that holds these names.
pub fn widest<'a>(names: impl IntoIterator<Item = &'a String>) -> usize {
    names.into_iter().map(String::len).max().unwrap_or(0)
}

/// Someone else's text, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    Vec::from_iter(text.lines().map(queens_program::printable)).join("\n")
}

/// Sets a block of text in from the margin.
pub fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), "    ")
}

/// Breaks long lines between words.
pub fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(80)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
