//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::{Piece, worth};

type Total = fn(&Vec<Piece>) -> usize;

pub fn of_total(check: Check<Vec<Piece>, usize>) -> Check<Vec<Piece>, usize> {
    let check = check.mistakes(mistakes![
        /// counts the pieces. Add each one's value.
        const COUNTS_THEM: Total = |pieces| pieces.len();
        /// keeps only the last piece's value. Add each to the sum so far.
        const LAST_ONLY: Total = |pieces| pieces.last().map_or(0, worth);
        /// stops after the first piece. Return the sum after the loop.
        const FIRST_ONLY: Total = |pieces| pieces.first().map_or(0, worth);
        /// leaves out the first piece. Its index is 0.
        const STARTS_LATE: Total = |pieces| pieces.iter().skip(1).map(worth).sum();
    ]);
    check
        .feature("the list is empty", Vec::is_empty)
        .feature("the list has several pieces", |it| it.len() > 1)
}
