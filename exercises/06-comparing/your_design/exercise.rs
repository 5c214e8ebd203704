//! A design of your own.
//!
//! Give `MyBoard` any fields that you like, and write its six functions. Keep their
//! names and parameters. You may add other functions and types.
//!
//! A board holds from 0 to 64 queens, safe or not, and the calls come in any order.
//!
//!     place [3,6], place [5,4], is_safe     ->  false
//!     then remove [5,4], is_safe            ->  true
//!     then has_queen [3,6]                  ->  true
//!
//! `square.row()` and `square.col()` are indexes, from 0 to 7. The check tries
//! `has_queen`, then `is_safe`, then `print`, so you can write them in that order.
//!
//! You may store a `Board`, but do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test your_design
//! Try some calls: cargo course run your_design place 3,6 5,4 is_safe print
//! When it passes: cargo course race

use queens_board::{SIZE, Square};

pub struct MyBoard {
    // Your fields go here.
}

impl MyBoard {
    /// A board with no queens.
    pub fn empty() -> Self {
        todo!("choose the fields, and give each its first value")
    }

    /// Puts a queen on the square. If it has one already, nothing changes.
    pub fn place(&mut self, square: Square) {
        todo!("remember the queen")
    }

    /// Takes the queen off the square. If it has none, nothing changes.
    pub fn remove(&mut self, square: Square) {
        todo!("forget the queen")
    }

    /// Is there a queen on the square?
    pub fn has_queen(&self, square: Square) -> bool {
        todo!("find out whether the square has a queen")
    }

    /// Is no pair of queens on one row, column or diagonal?
    pub fn is_safe(&self) -> bool {
        todo!("judge the board")
    }

    /// Eight lines of eight characters, 'Q' or '.', as in `print_board`.
    /// A '\n' ends a line; after the last line it is up to you.
    pub fn print(&self) -> String {
        todo!("build the text, and return it")
    }
}
