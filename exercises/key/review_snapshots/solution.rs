//! A failing snapshot says only that something changed. You decide which side is right.
//!
//! "1 queen" was the change intended, so it is accepted. Tidying `picture` should have
//! changed nothing, yet its queens moved: the row and the column had been swapped. That
//! one is rejected. Accepting it would have made the test guard the bug.
//!
//! A snapshot checks only what it shows. No test showed a plural, so one is added.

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
        grid[queen.row()][queen.col()] = 'Q';
    }
    // Each row becomes a `String`, and newlines join the rows.
    grid.map(String::from_iter).join("\n")
}

#[test]
fn caption_for_one_queen() {
    assert_snapshot!(caption_of("3,6"), @"1 queen");
}

#[test]
fn caption_for_two_queens() {
    assert_snapshot!(caption_of("3,6 5,4"), @"2 queens");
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
