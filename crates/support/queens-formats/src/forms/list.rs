//! Lists of queens, as pairs or as squares: which lines belong to one.

use std::rc::Rc;

use queens_board::Square;

use super::cursor::Cursor;
use crate::shapes::{END_MARK, FIELD_NAMES, Kind, NAMES_BOARD, NAMES_QUEEN, Piece, is_number};
use crate::{Form, Result, excerpt};

pub const MIXED: &str = "this does not carry on the board above it; \
    put a blank line between boards, or # before a comment";
const JOINED: &str = "joined to the line above as one board; a blank line would make two";
const SPACED: &str = "read as one board, though there are blank lines between its queens";

/// Is it a line of pairs, or of squares? `1,2 3,4 5,6 7,8` only looks like a heading.
pub fn form_of(piece: &Piece) -> Option<Form> {
    match piece.words() {
        _ if piece.kind == Kind::Squares => Some(Form::Algebraic),
        words => (!words.is_empty() && words.into_iter().all(is_number)).then_some(Form::Pairs),
    }
}

fn queens_in(piece: &Piece) -> usize {
    piece.words().len() / if piece.kind == Kind::Squares { 1 } else { 2 }
}

fn is_whole_board(piece: &Piece) -> bool {
    piece.text.trim() == "-" || (piece.is_bracketed && queens_in(piece) > 1)
}

/// Is it one queen with a bullet, a number or a name?
fn is_item(piece: &Piece) -> bool {
    let label = piece.label.as_str();
    let is_bullet = !label.is_empty() && !label.contains(char::is_alphabetic);
    let is_marked = is_bullet || NAMES_QUEEN.is_match(label) || label.contains(FIELD_NAMES);
    is_marked && form_of(piece).is_some() && queens_in(piece) == 1 && !NAMES_BOARD.is_match(label)
}

/// Takes the lines of one list. `count` is how many queens a first line promised.
pub fn gather(cursor: &mut Cursor, count: Option<usize>) -> Result<Vec<Rc<Piece>>> {
    let (mut items, mut is_spaced) = (Vec::new(), true);
    loop {
        let last = cursor.peek(0);
        items.push(last.clone());
        cursor.advance();
        if is_whole_board(&last) || last.words().ends_with(&END_MARK) {
            break;
        }
        // Items are one list even if every one has a blank line after it.
        is_spaced = is_spaced && is_item(&last) && cursor.peek(0).text.trim().is_empty();
        if is_spaced && is_item(&cursor.peek(1)) && !is_item(&cursor.peek(2)) {
            cursor.advance();
            cursor.note(&last, SPACED);
        }
        let next = cursor.peek(0);
        let is_next_count = count == Some(items.len()) && queens_in(&next) == 0;
        if is_next_count || !carries_on(cursor, &items, &next)? {
            break;
        }
        if queens_in(&last) > 1 && queens_in(&next) > 1 {
            cursor.note(&next, JOINED);
        }
    }
    // Remarks just under the list, or after its closing bracket, are about this board.
    if cursor.ahead.pieces.is_empty() {
        cursor.advance();
    }
    Ok(items)
}

/// Anything that might or might not part two boards is refused.
fn carries_on(cursor: &mut Cursor, items: &[Rc<Piece>], next: &Piece) -> Result<bool> {
    let last = &items[items.len() - 1];
    let is_remark = next.kind == Kind::Title || next.could_be_decoration();
    let is_gap = |piece: &Piece| matches!(piece.kind, Kind::Blank | Kind::End);
    let is_columns = cursor.from.is_none() && next.is_eight_numbers();
    let letters = |piece: &Piece| piece.label.replace(|c: char| !c.is_alphabetic(), "");
    let is_alike = queens_in(next) == 1 && letters(last).ends_with(&letters(next));
    // `Position 1: f6` above `Position 2: d4` could be one board or two.
    let are_single = items.len() == 1 && queens_in(last) + queens_in(next) == 2;
    match next.kind {
        Kind::Unknown => Err(next.misfit()),
        // Squares in a sentence need not be a board.
        Kind::Title if next.line.number == last.line.number => {
            Err(last.part(&last.line.text).misfit())
        }
        Kind::Title if NAMES_BOARD.is_match(&next.text) => Ok(false),
        _ if is_gap(next) || next.words() == END_MARK => Ok(false),
        _ if is_remark && is_gap(&cursor.peek_past(&[Kind::Title, Kind::Rule])) => Ok(false),
        _ if NAMES_BOARD.is_match(&next.label) && are_single => Err(next.error(MIXED)),
        _ if NAMES_BOARD.is_match(&next.label) => Ok(false),
        _ if form_of(next) != form_of(last) || is_columns => Err(next.error(MIXED)),
        _ if is_whole_board(next) => Ok(false),
        _ if next.label.is_empty() || is_item(next) || is_alike => Ok(true),
        _ => Err(next.error(MIXED)),
    }
}

pub fn squares(items: &[Rc<Piece>]) -> Result<Vec<Square>> {
    let mut queens = Vec::new();
    for item in items.iter().filter(|item| item.words() != END_MARK) {
        for word in item.words().into_iter().filter(|&word| word != "-") {
            let name = word.strip_prefix(['Q', 'q', '♕', '♛']).unwrap_or(word);
            let cause = || format!("{} is not a square: they go from a1 to h8", excerpt(word));
            queens.push(Square::from_name(name).ok_or_else(|| item.error_at(word, &cause()))?);
        }
    }
    Ok(queens)
}
