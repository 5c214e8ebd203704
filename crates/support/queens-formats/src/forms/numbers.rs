//! The forms that are numbers: pairs, and a column for each row.

use std::rc::Rc;

use queens_board::{SIZE, Square};

use super::cursor::Cursor;
use super::hints::{COLUMN_FIRST, ENDS_WITH_AXES, FROM_0, FROM_1, ROW_FIRST};
use crate::shapes::{END_MARK, Piece, eight_numbers, is_in_twos};
use crate::{Form, Result, excerpt};

const NO_BASE: &str = "this list of columns has no 0 and no 8, so it could count from 0 or from 1; \
    say which with --from columns-from-0 or --from columns-from-1";
const QUEEN_OR_SIZE: &str = "this could be a queen, or the board's size and the number of queens; \
    say --from pairs for a queen, or else put the two numbers on two lines";
const TWO_BASES: &str = "a list of columns counts from 0 or from 1, but here are signs of both";

pub fn pairs(cursor: &mut Cursor, items: &[Rc<Piece>]) -> Result<(Form, Vec<Square>)> {
    let size_and_count = format!("8 {}", items.len() - 1);
    let may_be_size = items.len() > 2 && items[0].line.text.trim() == size_and_count;
    if may_be_size && cursor.from.is_none() && cursor.peek(0).words() != END_MARK {
        return Err(items[0].error(QUEEN_OR_SIZE));
    }
    let hints = &cursor.hints;
    let said = match (hints.says(&COLUMN_FIRST), hints.says(&FROM_0)) {
        (None, None) => Form::Pairs,
        (None, Some(_)) => Form::PairsFrom0,
        (Some(_), None) => Form::PairsColumnFirst,
        (Some(_), Some(_)) => Form::PairsColumnFirstFrom0,
    };
    let form = cursor.from.unwrap_or(said);
    if cursor.from.is_none() {
        hints.check(form, true)?;
    } else if let Some(piece) = hints.contradiction(form) {
        return Err(piece.error("this contradicts --from; change one of them"));
    }
    let (mut queens, row_at) = (Vec::new(), usize::from(form.is_column_first()));
    // A data frame's index has no heading, but it counts the lines.
    let has_header = hints.says(&ENDS_WITH_AXES).is_some();
    let counts_lines = |(at, item): (usize, &Rc<Piece>)| match item.words()[..] {
        [number, _, _] => number.parse().is_ok_and(|n: usize| n == at || n == at + 1),
        _ => false,
    };
    let is_indexed = items.iter().enumerate().all(counts_lines) && has_header;
    for item in items {
        let numbers = &item.words()[usize::from(is_indexed)..];
        match numbers.len() {
            1 if !queens.is_empty() => return Err(item.has("a row but no column")),
            count if count % 2 == 1 => return Err(item.misfit()),
            count @ 4.. if cursor.from.is_none() && !is_in_twos(&item.text) => {
                let advice = "and a list of columns has 8; if they are pairs, say --from pairs";
                return Err(item.has(&format!("{count} numbers, {advice}")));
            }
            _ => {}
        }
        let numbers = numbers.strip_suffix(&END_MARK).unwrap_or(numbers);
        for pair in numbers.chunks(2) {
            let row = index(item, pair[row_at], form)?;
            queens.extend(Square::new(row, index(item, pair[1 - row_at], form)?));
        }
    }
    if cursor.from.is_none() && (form != Form::Pairs || hints.says(&ROW_FIRST).is_some()) {
        let first = ["row", "column"][row_at];
        let note = format!("read with the {first} first, counting from {}", form.base());
        let index = if is_indexed { ", after an index" } else { "" };
        cursor.note(&items[0], &(note + index));
    }
    Ok((form, queens))
}

pub fn columns(cursor: &mut Cursor, line: &Piece) -> Result<(Form, Vec<Square>)> {
    let Some(columns) = eight_numbers(&line.text) else {
        return Err(line.error("a list of columns is 8 numbers, one for each row"));
    };
    cursor.advance();
    // A number above 8 is wrong either way, and is refused below.
    let has_eight = columns.iter().any(|&col| col >= "8" || col.len() > 1);
    let from_0 = columns.contains(&"0") || cursor.hints.says(&FROM_0).is_some();
    let from_1 = has_eight || cursor.hints.says(&FROM_1).is_some();
    let form = match (cursor.from, from_0, from_1) {
        (Some(form), ..) => form,
        (_, true, false) => Form::ColumnsFrom0,
        (_, false, true) => Form::ColumnsFrom1,
        (_, true, true) => return Err(line.error(TWO_BASES)),
        (_, false, false) => return Err(line.error(NO_BASE)),
    };
    let mut queens = Vec::new();
    for (row, word) in columns.into_iter().enumerate() {
        queens.extend(Square::new(row, index(line, word, form)?));
    }
    if cursor.from.is_none() {
        cursor.hints.check(form, true)?;
        let note = "read as the column of each row's queen, top row first, from";
        cursor.note(line, &format!("{note} {}", form.base()));
    }
    Ok((form, queens))
}

/// The index of the row or the column that has this number.
fn index(piece: &Piece, word: &str, form: Form) -> Result<usize> {
    let (first, last) = (form.base(), form.base() + SIZE - 1);
    let advice = match (word.parse(), form) {
        (Ok(number), _) if (first..=last).contains(&number) => return Ok(number - first),
        (Ok(0), Form::Pairs) => "; to count from 0, say --from pairs-from-0",
        (Ok(0), Form::PairsColumnFirst) => "; did you mean --from pairs-column-first-from-0?",
        _ => "",
    };
    let range = format!("rows and columns count from {first} to {last}");
    let cause = format!("{range}, so {} is off the board{advice}", excerpt(word));
    Err(piece.error_at(word, &cause))
}
