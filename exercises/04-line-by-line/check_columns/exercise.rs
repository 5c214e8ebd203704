//! Columns, and then both.
//!
//! 1. Write `two_in_column`: does this column hold two queens or more?
//! 2. Compare it with the row counter. Then write `two_in_line`, which does either
//!    job with one loop. `index` says which row or which column, from 0.
//!
//! With queens on `board[1][4]` and `board[6][4]`:
//!
//!     two_in_column(&board, 4)              ->  true
//!     two_in_line(&board, Line::Column, 4)  ->  true
//!     two_in_line(&board, Line::Row, 1)     ->  false
//!
//! Use `match line` to tell the two apart. To compare a `Line` with `==`, or to
//! print one with `{line:?}`, first add `PartialEq, Debug` to the `derive` line.
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test check_columns

use queens_board::{Board, SIZE};

#[derive(Clone, Copy)]
pub enum Line {
    Row,
    Column,
}

pub fn two_in_column(board: &Board, col: usize) -> bool {
    todo!("count the queens in one column")
}

pub fn two_in_line(board: &Board, line: Line, index: usize) -> bool {
    todo!("count the queens in one row or one column")
}
