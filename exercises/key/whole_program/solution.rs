//! Only `main` reads, prints or knows about the exit status. The other functions take a value
//! and give one back, so that each could be tested alone.
//!
//! The statuses are ordered from best to worst, so the program's is the largest of its lines'.
//!
//! A verdict is printed as soon as its line is read. Someone who types a board gets an answer
//! at once, and a file of a million boards is never in memory.

use std::io;
use std::process::ExitCode;

use queens_board::{ParseSquareError, Square};

const ALL_SAFE: u8 = 0;
const ATTACK: u8 = 1;
const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let mut status = ALL_SAFE;
    for (index, line) in io::stdin().lines().enumerate() {
        let line = match line {
            Ok(line) => line,
            Err(error) => {
                eprintln!("cannot read the input: {error}");
                return ExitCode::from(BAD_INPUT);
            }
        };
        match parse_queens(&line) {
            Ok(queens) if queens.is_empty() => {}
            Ok(queens) if is_safe(&queens) => println!("safe"),
            Ok(_) => {
                println!("attack");
                status = status.max(ATTACK);
            }
            Err(error) => {
                eprintln!("line {}: {error}", index + 1);
                status = BAD_INPUT;
            }
        }
    }
    ExitCode::from(status)
}

/// The squares that a line names, without repeats.
fn parse_queens(line: &str) -> Result<Vec<Square>, ParseSquareError> {
    let mut queens = Vec::new();
    for word in line.split_whitespace() {
        let square = word.parse::<Square>()?;
        if !queens.contains(&square) {
            queens.push(square);
        }
    }
    Ok(queens)
}

fn is_safe(queens: &[Square]) -> bool {
    for first in 0..queens.len() {
        for second in first + 1..queens.len() {
            if attack(queens[first], queens[second]) {
                return false;
            }
        }
    }
    true
}

fn attack(a: Square, b: Square) -> bool {
    let (down, across) = (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
    down == 0 || across == 0 || down == across
}
