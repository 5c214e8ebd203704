//! Accept or reject?
//!
//! Someone has improved the grammar of `caption` and tidied `picture`. Now two
//! snapshots fail. To see how each differs, run:
//!
//!     cargo test -p exercises --test review_snapshots exercise::
//!
//! 1. Review each. If the new output is right, accept it: type it after the `@`.
//!    If it is wrong, reject it: keep the snapshot, and fix the code.
//! 2. `caption` can say two things, and only one has a snapshot. Add the other.
//!
//! `caption_of("3,6")` and `picture_of("3,6")` call the two functions below.
//!
//! Check it with: cargo test -p exercises --test review_snapshots

use crate::suspect::{caption_of, picture_of};
use insta::assert_snapshot;
use queens_board::{SIZE, Square};

pub fn caption(queens: &[Square]) -> String {
    match queens.len() {
        1 => "1 queen".to_string(),
        count => format!("{count} queens"),
    }
}

pub fn picture(queens: &[Square]) -> String {
    let mut grid = [['.'; SIZE]; SIZE];
    for queen in queens {
        grid[queen.col()][queen.row()] = 'Q';
    }
    // Each row becomes a `String`, and newlines join the rows.
    grid.map(String::from_iter).join("\n")
}

#[test]
fn caption_for_one_queen() {
    assert_snapshot!(caption_of("3,6"), @"1 queens");
}

#[test]
fn picture_of_two_queens() {
    assert_snapshot!(picture_of("1,2 3,8"), @"
    .Q......
    ........
    .......Q
    ........
    ........
    ........
    ........
    ........
    ");
}
