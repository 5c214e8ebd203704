//! Mistakes that people make in this exercise, so that a report can name them.
//! Reading this file shows you the bugs.

use std::ops::RangeInclusive;

use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::Square;

use crate::Reading;

type Read = fn(char, char) -> Reading;
type NameOf = fn(&Square) -> String;

const SWAPPED: &str = "has the two indexes swapped. The row comes first, and the rank gives it.";
const TOO_LONG: &str =
    "reads two characters and ignores the rest, so it accepts text that is too long.";
const FILES: RangeInclusive<char> = 'a'..='h';
const RANKS: RangeInclusive<char> = '1'..='8';

const PAIRS: Mistakes<Read> = mistakes![
    /// has the board upside down. Rank 8 is row 0.
    const UPSIDE_DOWN: Read = |file, rank| right(file, rank).map(|(row, col)| (7 - row, col));
    /// subtracts without checking the characters. The file must be from a to h, and the rank from
    /// 1 to 8.
    const UNGUARDED: Read = |file, rank| subtract(file, rank, true);
    /// subtracts first and checks afterwards. A `usize` cannot go below 0, so the check must come
    /// first.
    const GUARDED_AFTERWARDS: Read = |file, rank| subtract(file, rank, true).and(right(file, rank));
    /// checks the upper limits, but not the lower ones. A character can come before 'a', or before '1'.
    const UPPER_LIMITS_ONLY: Read = |file, rank| subtract(file, rank, file <= 'h' && rank <= '8');
    /// checks the rank, but not that the file is from a to h.
    const ANY_FILE: Read = |file, rank| subtract(file, rank, RANKS.contains(&rank));
    /// checks the file, but not that the rank is from 1 to 8.
    const ANY_RANK: Read = |file, rank| subtract(file, rank, FILES.contains(&file));
    /// accepts rank 0. A rank is from 1 to 8.
    const RANK_0: Read =
        |file, rank| subtract(file, rank, matches!((file, rank), ('a'..='h', '0'..='8')));
    /// accepts rank 9. A rank is from 1 to 8.
    const RANK_9: Read =
        |file, rank| subtract(file, rank, matches!((file, rank), ('a'..='h', '1'..='9')));
    /// accepts file i. A file is from a to h.
    const FILE_I: Read =
        |file, rank| subtract(file, rank, matches!((file, rank), ('a'..='i', '1'..='8')));
    /// refuses file h. A range such as 'a'..'h' leaves out its end, and 'a'..='h' keeps it.
    const NO_FILE_H: Read = |file, rank| right(file, rank).filter(|_| file != 'h');
    /// refuses rank 8. A range such as '1'..'8' leaves out its end, and '1'..='8' keeps it.
    const NO_RANK_8: Read = |file, rank| right(file, rank).filter(|_| rank != '8');
    /// refuses file h and rank 8. A range such as 'a'..'h' leaves out its end, and 'a'..='h' keeps it.
    const NO_FILE_H_OR_RANK_8: Read =
        |file, rank| right(file, rank).filter(|_| file != 'h' && rank != '8');
    /// refuses text only when the file and the rank are both bad. One bad character is enough.
    const BOTH_MUST_BE_BAD: Read =
        |file, rank| subtract(file, rank, FILES.contains(&file) || RANKS.contains(&rank));
    /// makes each character a `u8` before checking it. That keeps only its last byte, so 'š' is
    /// taken for 'a'.
    const AS_BYTES: Read = |file, rank| right(char::from(file as u8), char::from(rank as u8));
];

pub fn of_reading(mut check: Check<String, Reading>, name: &'static str) -> Check<String, Reading> {
    // The starter's other bugs may still be there. Only the first is named.
    let more = |cause: &str| format!("{} That is not its only bug.", cause.trim());
    let swap = |(row, col)| (col, row);
    let unguarded = |file, rank| subtract(file, rank, true);
    for &(cause, code) in PAIRS {
        check = check.known(more(cause), move |text| first_two(code, text));
    }
    let has =
        |index, test: fn(char) -> bool| move |it: &String| it.chars().nth(index).is_some_and(test);
    let length = |test: fn(usize) -> bool| move |it: &String| test(it.chars().count());
    let is_a_name = |text: &String| Square::from_name(text).is_some();
    check
        .complaint(move |_, right, got| match (right, got) {
            (None, _) => format!("Your `{name}` accepts text that names no square."),
            (_, None) => format!("Your `{name}` refuses the name of the square marked +."),
            _ => format!("Your `{name}` does not find the square marked +."),
        })
        .mistakes_by(PAIRS, |code, text| just_two(code, text))
        .known(TOO_LONG, |text| first_two(right, text))
        .known(SWAPPED, move |it| just_two(right, it).map(swap))
        .known(more(SWAPPED), move |it| first_two(right, it).map(swap))
        .known(more(SWAPPED), move |it| just_two(unguarded, it).map(swap))
        .known(more(SWAPPED), move |it| first_two(unguarded, it).map(swap))
        .feature("the text names a square", is_a_name)
        .feature("the text names no square", move |it| !is_a_name(it))
        .feature("the text has fewer than two characters", length(|n| n < 2))
        .feature("the text has more than two characters", length(|n| n > 2))
        .feature("a character takes more than one byte", |it| !it.is_ascii())
        .feature("the first character comes before 'a'", has(0, |c| c < 'a'))
        .feature("the first character comes after 'h'", has(0, |c| c > 'h'))
        .feature("the second character comes before '1'", has(1, |c| c < '1'))
        .feature("the second character comes after '8'", has(1, |c| c > '8'))
}

pub fn of_name_of(check: Check<Square, String>) -> Check<Square, String> {
    let check = check.mistakes(mistakes![
        /// writes the digit first. A name has its letter first.
        const DIGIT_FIRST: NameOf = |it| it.name().chars().rev().collect();
        /// has the board upside down. Row 0 is rank 8.
        const UPSIDE_DOWN: NameOf = |it| format!("{}{}", &it.name()[..1], it.row() + 1);
        /// uses the row's index as the rank. Rows 0 to 7 are the ranks 8 down to 1.
        const INDEX_AS_RANK: NameOf = |it| format!("{}{}", &it.name()[..1], it.row());
        /// counts the ranks from 7 down to 0. They run from 8 down to 1.
        const RANKS_FROM_ZERO: NameOf = |it| format!("{}{}", &it.name()[..1], 7 - it.row());
        /// has the row and the column swapped. The column chooses the letter.
        const TRANSPOSED: NameOf = |it| Square::new(it.col(), it.row()).unwrap().name();
    ]);
    check
        .complaint(|_, _, _| "Your `name_of` misnames the square marked +.")
        .feature("`row` is 0", |it| it.row() == 0)
        .feature("`row` is 7", |it| it.row() == 7)
        .feature("`col` is 0", |it| it.col() == 0)
        .feature("`col` is 7", |it| it.col() == 7)
}

fn first_two(code: fn(char, char) -> Reading, text: &str) -> Reading {
    code(text.chars().next()?, text.chars().nth(1)?)
}

fn just_two(code: fn(char, char) -> Reading, text: &str) -> Reading {
    (text.chars().count() == 2).then(|| first_two(code, text))?
}

fn right(file: char, rank: char) -> Reading {
    subtract(file, rank, FILES.contains(&file) && RANKS.contains(&rank))
}

fn subtract(file: char, rank: char, is_accepted: bool) -> Reading {
    is_accepted.then(|| ('8' as usize - rank as usize, file as usize - 'a' as usize))
}
