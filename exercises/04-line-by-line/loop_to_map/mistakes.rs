//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, boards, mistakes};
use queens_board::Direction::SouthEast;
use queens_board::{Board, SIZE, Square};

use crate::per_row;

type Counts = fn(&Board) -> Vec<usize>;
type Diagonal = fn(&Square) -> Vec<Square>;

pub fn of_queens_per_row(check: Check<Board, Vec<usize>>) -> Check<Board, Vec<usize>> {
    let check = check.mistakes(mistakes![
        /// counts the queens of each column. The row comes first: `board[row][col]`.
        const SWAPPED: Counts = |board| {
            per_row(&Board::from_iter(boards::transposed(&boards::queens(
                board,
            ))))
        };
        /// counts every square of a row, with a queen or without. `map` never drops an item, but
        /// `filter` does.
        const MAP_FOR_FILTER: Counts = |_| vec![SIZE; SIZE];
        /// leaves out the rows that have no queen. Each of those needs its 0.
        const DROPS_ZEROS: Counts =
            |board| per_row(board).into_iter().filter(|&it| it > 0).collect();
    ]);
    let shares_a_row = |board: &Board| per_row(board).iter().any(|&queens| queens > 1);
    check
        .feature("there is a queen", |it| it.queens().count() > 0)
        .feature("two queens share a row", shares_a_row)
}

pub fn of_falling_from(check: Check<Square, Vec<Square>>) -> Check<Square, Vec<Square>> {
    let check = check.mistakes(mistakes![
        /// leaves out the start, which is 0 steps away.
        const STARTS_LATE: Diagonal = |start| start.ray(SouthEast).collect();
        /// takes six steps at most. The longest diagonal needs seven.
        const STOPS_SHORT: Diagonal = |start| start.line(SouthEast).take(7).collect();
        /// unwraps every square, even one that is off the board. `filter_map` takes the `Option` as
        /// it is.
        const UNWRAPS: Diagonal = |start| (0..8).map(|it| start.offset(it, it).unwrap()).collect();
    ]);
    let headline = "Your `falling_from` does not give the loop's list.";
    check.complaint(move |_, right, got| Mistake::new(headline).comparing_squares(right, got))
}
