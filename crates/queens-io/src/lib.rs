//! Getting boards of queens into a program, and out again.
//!
//! This crate's own code is chapter 2's: [`print_board`] and the three [`dialog`]s.
//! The rest comes from `crates/support`:
//!
//! - [`read_boards`] is the full reader, for boards however people write them.
//!   [`write_board`] converts one.
//! - [`Input`] gives a program the course's way of taking boards.
//!
//! ```
//! use queens_board::Board;
//!
//! for queens in queens_io::read_boards("3 6\n5 4\n".as_bytes(), None, drop) {
//!     let board = Board::from_iter(queens?);
//!     assert_eq!(queens_io::print_board(&board).lines().nth(2), Some(".....Q.."));
//! }
//! # Ok::<(), queens_io::ReadError>(())
//! ```

pub mod dialog;
mod print;

pub use print::print_board;
pub use queens_formats::{Form, Format, ReadError, read_boards, write_board};
pub use queens_input::Input;

/// The three dialogs, for [`Input::for_each_board`].
pub const DIALOGS: queens_input::Dialogs = queens_input::Dialogs {
    pairs: dialog::read_pairs,
    squares: dialog::read_squares,
    diagram: dialog::read_diagram,
};
