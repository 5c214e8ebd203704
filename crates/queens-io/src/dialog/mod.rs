//! Chapter 2's three ways to ask somebody for a board.
//!
//! Each answers bad input with a plain message and the same question. If the input ends in
//! the middle of a board, each returns the queens that it has been given so far.
//!
//! ```
//! use queens_io::dialog::{User, read_pairs};
//!
//! let mut user = User::new("3 6\noops\n5 4\n9 9\n".as_bytes(), std::io::sink());
//! assert_eq!(format!("{:?}", read_pairs(&mut user)), "[[3,6], [5,4]]");
//! ```

mod diagram;
mod pairs;
mod squares;

pub use diagram::read_diagram;
pub use pairs::read_pairs;
pub use queens_input::User;
pub use squares::read_squares;
