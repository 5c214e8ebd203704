//! A move along a row.
//!
//! A player moves a queen along her row by typing a line like `3 to 6`. Write a
//! parser for that line, in two functions.
//!
//! `parse_column` turns one word into an index. People count columns from 1 to 8,
//! so any other word gives `None`.
//!
//!     "3"  ->  Some(2)        "0", "9" and "three"  ->  None
//!
//! `parse_move` gives the two indexes. The line must have exactly three words: a
//! column, `to`, and a column. Extra spaces do not matter. The columns may be equal.
//!
//!     "3 to 6"  ->  Some((2, 5))        "3 6" and "3 to 9"  ->  None
//!
//! Check it with: cargo test -p exercises --test parse_a_move

pub fn parse_column(word: &str) -> Option<usize> {
    todo!()
}

pub fn parse_move(line: &str) -> Option<(usize, usize)> {
    todo!()
}
