//! Files of boards. [`write_board`] converts one, and [`read_boards`] reads them however people
//! write them. The reader is a pipeline, in which each stage uses only those before it.
//!
//! 1. `decode` turns bytes into lines.
//! 2. `shapes` says what a scrap of text looks like: a row, numbers, words and so on.
//! 3. `unwrap` cuts lines into such pieces, and sets aside comments, prompts and labels.
//! 4. `forms` reads one board from the pieces, heeding what was set aside.
//! 5. `boards` finds where each board begins, and picks its form.

/// Declares regular expressions that ignore case, each as one or more alternatives.
macro_rules! patterns {
    ($($(#[$doc:meta])* $seen:vis $name:ident = $first:literal $(| $other:literal)*;)*) => {$(
        $(#[$doc])*
        $seen static $name: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("(?i)", $first $(, "|", $other)*)).expect("a pattern")
        });
    )*};
}

mod boards;
mod decode;
mod error;
mod form;
mod shapes {
    mod cells;
    mod piece;
    mod prose;
    mod tokens;
    pub use {cells::*, piece::*, prose::*, tokens::*};
}
mod unwrap {
    pub mod brackets;
    mod entries;
    pub mod margins;
}
mod forms {
    pub mod cursor;
    pub mod diagram;
    pub mod fen;
    mod hints;
    pub mod list;
    pub mod numbers;
    mod rows;
    mod table;
}
mod write;

pub use boards::read_boards;
pub use error::ReadError;
use error::{Line, Result, excerpt};
pub use form::Form;
pub use write::{Format, write_board};
