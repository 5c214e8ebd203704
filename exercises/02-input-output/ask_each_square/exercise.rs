//! Ask about every square.
//!
//! `user.ask(row, col)` asks "Is there a queen on [row,col]?" and returns the line
//! that was typed. The user is a person, so rows and columns count from 1.
//!
//! Ask about all 64 squares, and return the board. "y" means a queen and "n"
//! means none. A line ends in a newline and may have spaces around it. If it says
//! anything else, ask about the same square again.
//!
//!     user.ask(1, 1)  ->  "n\n"       no queen on [1,1]
//!     user.ask(1, 2)  ->  "what?\n"   ask again
//!     user.ask(1, 2)  ->  " y\n"      a queen on [1,2]
//!
//! Unlike the `ask` in the book's listing, this one gives a plain `String`, not an
//! `Option`: this user never leaves. So ask again with `loop`, not `while let`.
//!
//! Check it with: cargo test -p exercises --test ask_each_square

use crate::user::User;
use queens_board::{Board, SIZE};

pub fn ask_each_square(user: &mut User) -> Board {
    todo!("ask about each square until you have a y or an n")
}
