//! Checks `exercise.rs`. You do not need to change this file.
#![allow(clippy::unit_arg, reason = "the starter's `CharBoard` is `()`")]

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, show};
use queens_board::{SIZE, Square};
use std::any::{self, Any};

/// A grid of characters, or the name of the type that came instead.
type Made = Result<[[char; SIZE]; SIZE], &'static str>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![empty(), with_queen()]);
}

fn empty() -> Round {
    let answer = |_: &()| made(exercise::empty_board());
    Cases::new("calls", [()], |()| "  empty_board()".to_owned())
        .check("empty_board", answer, |()| Ok([[' '; SIZE]; SIZE]))
        .typed_like("", "no input")
        .drawn(draw)
        .with(mistakes::of_empty_board)
        .done()
}

fn with_queen() -> Round {
    let call = |square: &Square| format!("  board_with_queen{:?}", square.numbers());
    let answer = |it: &Square| made(exercise::board_with_queen(it.row() + 1, it.col() + 1));
    let right = |it: &Square| holding('Q', it.row(), it.col());
    Cases::new("squares", Square::all(), call)
        .check("board_with_queen", answer, right)
        .typed_like("1,8", "the row and the column, as people count")
        .drawn(draw)
        .with(mistakes::of_board_with_queen)
        .done()
}

/// The type is looked at while the test runs, so that a wrong one gets a report of ours.
fn made<T: Any>(board: T) -> Made {
    let board: &dyn Any = &board;
    board.downcast_ref().copied().ok_or(any::type_name::<T>())
}

fn holding(letter: char, row: usize, col: usize) -> Made {
    let mut grid = [[' '; SIZE]; SIZE];
    grid[row][col] = letter;
    Ok(grid)
}

fn draw(made: &Made) -> String {
    made.map_or_else(str::to_owned, |grid| show::grid(&grid))
}
