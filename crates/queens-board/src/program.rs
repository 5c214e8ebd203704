//! The command line, and what it prints.

use clap::Parser;
use queens_board::{Axes, Board, Mark, Picture, Square};
use queens_program::{Outcome, print_line};

/// Shows where some queens reach, and where an array keeps them.
#[derive(Parser)]
#[command(version, after_help = "Example: cargo run -p queens-board -- 3,6 5,4")]
pub struct Arguments {
    /// Rows and columns count from 1 to 8, with row 1 at the top [default: 3,6]
    #[arg(value_name = "ROW,COLUMN")]
    squares: Vec<String>,
}

pub fn respond(arguments: Arguments) -> Outcome {
    let board = match arguments.squares.as_slice() {
        [] => Square::from_numbers(3, 6).into_iter().collect(),
        squares => squares
            .iter()
            .map(|word| word.parse())
            .collect::<Result<_, _>>()?,
    };
    Ok(print_line(describe(&board))?)
}

fn describe(board: &Board) -> String {
    let queens = Picture::new().queens(board.queens());
    let reach = queens
        .clone()
        .mark(board.queens().flat_map(Square::reach), Mark::Reach);
    let mut text = format!(
        "As you count, from 1. A * is within a queen's reach.\n\n{}\n\n\
         As an array counts, from 0.\n\n{}\n",
        reach.to_text(),
        queens.axes(Axes::Indexes).to_text()
    );
    for queen in board.queens() {
        text += &format!(
            "\nThe queen on {queen} is board[{}][{}].",
            queen.row(),
            queen.col()
        );
    }
    text
}
