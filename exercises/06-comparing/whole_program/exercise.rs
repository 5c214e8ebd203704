//! A whole program.
//!
//! Read standard input to its end. Each line is one board: its queens' squares, such as
//! `3,6 5,4`, with spaces between them. A square named twice is one queen.
//!
//! - For each board, print a line on standard output: `safe` or `attack`.
//! - Skip a line that has no words.
//! - If a word is not a square, that line gets no verdict. Print a message on standard error,
//!   and go on. The message must hold the first such word, and say where it is in the form
//!   `line 3`. Lines count from 1, and those that you skip count too.
//! - If the input cannot be read as text, say so on standard error. You may stop there.
//! - The exit status is 2 after any error, or else 1 if a board had an attack, or else 0.
//!
//! Here the exit status is 2:
//!
//!     standard input    standard output    standard error
//!     3,6 5,4           attack
//!     1,1 9,9                              line 2: "9,9" is not a square
//!     1,1 2,3           safe
//!
//! Judge a board in any way that you like. This file must stand alone, so paste in whatever
//! you want from your other answers. Keep the `pub` on `main`.
//!
//! Check it with: cargo test -p exercises --test whole_program
//! Run it for real: cargo course run whole_program

use std::process::ExitCode;

pub fn main() -> ExitCode {
    todo!("read the boards, judge them, and choose the exit status")
}
