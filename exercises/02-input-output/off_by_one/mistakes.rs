//! Mistakes that people make in this exercise, so that a report can name them.

use std::ops::RangeInclusive as Range;

use exercise_kit::{Check, Mistake, boards, mistakes};
use queens_board::{Board, SIZE, Square};

use crate::{Answer, END, read_until, square};

type Reader = fn(&Vec<Answer>) -> Board;

pub fn of_read_board(check: Check<Vec<Answer>, Board>) -> Check<Vec<Answer>, Board> {
    let check = check.mistakes(mistakes![
        /// lets through 0 to 7, and then takes 1 away. Those are the limits of an index, but people
        /// answer from 1 to 8.
        const LIMITS_OF_AN_INDEX: Reader = |it| letting_through(it, 0..=7, 0..=7);
        /// treats the answers as indexes, from 0 to 7. People count from 1 to 8, so check for that,
        /// and then take 1 away.
        const AS_INDEXES: Reader = |it| read(it).filter_map(|it| Square::new(it.0, it.1)).collect();
        /// lets a 0 through. It is off the board too.
        const ZERO: Reader = |it| letting_through(it, 0..=8, 0..=8);
        /// lets a 9 through. Rows and columns end at 8.
        const NINE: Reader = |it| letting_through(it, 1..=9, 1..=9);
        /// skips row 8 and column 8. They are on the board.
        const NO_EIGHT: Reader = |it| letting_through(it, 1..=7, 1..=7);
        /// skips column 8. It is on the board, as row 8 is.
        const NO_LAST_COLUMN: Reader = |it| letting_through(it, 1..=8, 1..=7);
        /// skips row 8. It is on the board, as column 8 is.
        const NO_LAST_ROW: Reader = |it| letting_through(it, 1..=7, 1..=8);
        /// stops at any answer with a 9 in it. Only (9, 9) ends the list.
        const STOPS_AT_A_NINE: Reader = |it| read_until(it, |it| it.0 == 9 || it.1 == 9);
        /// stops at the first answer that is off the board. That one is skipped, and only (9, 9)
        /// ends the list.
        const STOPS_AT_A_BAD_ONE: Reader = |it| read_until(it, |it| square(it).is_none());
        /// reads on after (9, 9). That answer ends the list.
        const NEVER_STOPS: Reader = |it| read_until(it, |_| false);
        /// swaps the row and the column. The row comes first.
        const SWAPPED: Reader = |it| read(it).flat_map(|it| square(Answer(it.1, it.0))).collect();
        /// takes a queen off again when her square is named twice. She stays.
        const FLIPS: Reader = |it| {
            let mut board = Board::empty();
            read(it).flat_map(square).for_each(|it| board[it] ^= true);
            board
        };
    ]);
    let has = |number| move |it: &Vec<Answer>| it.iter().any(|it| [it.0, it.1].contains(&number));
    check
        .complaint(|_, right, got| {
            Mistake::new("Your `read_board` makes the wrong board from these answers.")
                .comparing_squares(&boards::queens(right), &boards::queens(got))
        })
        .feature("an answer has a 0 in it", has(0))
        .feature("an answer has a 1 in it", has(1))
        .feature("an answer has an 8 in it", has(8))
        .feature("an answer has a 9 in it", has(9))
        .feature("an answer is off the board", |it| {
            read(it).any(|answer| square(answer).is_none())
        })
        .feature("there are several answers", |it| it.len() > 1)
        .feature("there are more than eight answers", |it| it.len() > SIZE)
}

fn read(answers: &[Answer]) -> impl Iterator<Item = Answer> {
    answers.iter().copied().take_while(|&it| it != END)
}

fn letting_through(answers: &[Answer], rows: Range<usize>, cols: Range<usize>) -> Board {
    let mut board = Board::empty();
    let passed = read(answers).filter(|it| rows.contains(&it.0) && cols.contains(&it.1));
    passed.for_each(|Answer(row, col)| board[row - 1][col - 1] = true);
    board
}
