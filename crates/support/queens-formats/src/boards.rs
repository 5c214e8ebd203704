//! Finding where each board begins, and choosing its form.

use std::collections::BTreeSet;
use std::io::Read;
use std::rc::Rc;

use queens_board::{SIZE, Square};

use crate::forms::{cursor::Cursor, diagram, fen, list, numbers};
use crate::shapes::{END_MARK, Kind, Piece};
use crate::{Form, ReadError, Result};

const WRONG_COUNT: &str = "this is neither the board's size, 8, nor the number of queens below";
const SPLIT: &str = "a blank line or a new header ends a board, so the pairs below are another";

/// Reads the boards in `source`, one at a time, in the form `from` or in whichever each is written.
///
/// Each is its queens, in the order given and without repeats. The boards end after the first error,
/// and an input with none is an error. `on_note` hears what is assumed or skipped, a line at a time.
pub fn read_boards<'a>(
    source: impl Read + 'a,
    from: Option<Form>,
    on_note: impl FnMut(String) + 'a,
) -> impl Iterator<Item = Result<Vec<Square>>> {
    let mut boards = Boards::default();
    boards.cursor.lines.open(Box::new(source));
    boards.cursor.from = from;
    boards.cursor.on_note = Some(Box::new(on_note));
    let mut is_going = true;
    std::iter::from_fn(move || {
        let board = is_going.then(|| boards.next_board().transpose())?;
        let board = boards.cursor.failure.take().map(Err).or(board);
        is_going = matches!(board, Some(Ok(_)));
        board
    })
}

#[derive(Default)]
struct Boards<'a> {
    cursor: Cursor<'a>,
    previous: Option<Form>,
    /// No `9 9` has ended the previous board yet.
    is_open: bool,
}

impl Boards<'_> {
    /// Passes over whatever stands before the next board, and then reads it.
    fn next_board(&mut self) -> Result<Option<Vec<Square>>> {
        let cursor = &mut self.cursor;
        cursor.lines.spent = (0, 0);
        // The form of the board above, until something parts it from the next.
        let mut touching = self.previous.filter(|_| self.is_open).map(Form::family);
        let (mut counts, mut gap) = (Vec::new(), None);
        let first = loop {
            diagram::close_up(cursor);
            let next = cursor.peek(0);
            if next.kind == Kind::End {
                return self.finish(&counts).map(|()| None);
            } else if next.kind == Kind::Blank && next.words().is_empty() {
                gap = gap.or(Some(next.clone()));
            } else if self.is_open && ends_board(cursor, &next, touching.is_some()) {
                self.is_open = false;
            } else if counts.len() < 3 && is_count(cursor, &next) {
                counts.push(next.clone());
            } else if !matches!(next.kind, Kind::Blank | Kind::Rule | Kind::Title)
                && !diagram::is_decoration(cursor, &next, self.previous == Some(Form::Diagram))?
            {
                break next;
            }
            cursor.advance();
            cursor.report(&next);
            touching = None;
        };
        let form = choose(cursor, &first)?;
        let is_named = first.label.contains([':', '=']) || first.label.starts_with("fen");
        if touching.is_some_and(|above| above != form) && !is_named {
            return Err(first.error(list::MIXED));
        }
        if self.previous == Some(form) && first.is_bracketed && first.label.contains("black") {
            return Err(first.error("these may be more queens for the board above; make one list"));
        }
        let splits_pairs = form == Form::Pairs && self.previous.map(Form::family) == Some(form);
        if let Some(gap) = gap.filter(|_| splits_pairs && self.is_open) {
            cursor.note(&gap, SPLIT);
        }
        self.read(form, &first, counts.pop().as_deref()).map(Some)
    }

    fn read(&mut self, form: Form, first: &Piece, count: Option<&Piece>) -> Result<Vec<Square>> {
        let cursor = &mut self.cursor;
        let promised = count.and_then(|c| c.text.trim().parse().ok());
        let items = match form {
            Form::Pairs | Form::Algebraic => list::gather(cursor, promised)?,
            _ => Vec::new(),
        };
        self.is_open = !items.iter().any(|item| item.words().ends_with(&END_MARK));
        let (form, mut queens) = match form {
            Form::Diagram => (form, diagram::read(cursor, first)?),
            Form::Fen => (form, fen::read(cursor, first)?),
            Form::Algebraic => (form, list::squares(&items)?),
            Form::Pairs => numbers::pairs(cursor, &items)?,
            _ => numbers::columns(cursor, first)?,
        };
        // Above a list, a lone number may be half a pair. Above eight numbers, 4 may count pairs.
        let may_count_pairs = form.family() == Form::ColumnsFrom1 && promised == Some(SIZE / 2);
        let agrees = promised == Some(SIZE) || promised == Some(queens.len());
        if let Some(count) = count.filter(|_| !agrees && (may_count_pairs || !items.is_empty())) {
            return Err(count.error(&format!("{WRONG_COUNT}, {}", queens.len())));
        }
        let mut seen = BTreeSet::new();
        queens.retain(|&queen| seen.insert(queen));
        cursor.hints.end_board(form);
        self.previous = Some(form);
        Ok(queens)
    }

    /// At the end of the input, makes sure that it had a board and that nothing is left over.
    fn finish(&mut self, counts: &[Rc<Piece>]) -> Result<()> {
        self.cursor.advance();
        match (counts.first(), self.previous, self.cursor.from) {
            (Some(count), ..) => Err(count.misfit()),
            (_, None, _) => Err(ReadError("no board in the input".to_owned())),
            (_, Some(last), None) => self.cursor.hints.check(last, false),
            _ => Ok(()),
        }
    }
}

/// Is this a `9 9` that only ends the board above, and is not an empty board of its own?
fn ends_board(cursor: &mut Cursor, next: &Piece, is_touching: bool) -> bool {
    next.words() == END_MARK && (is_touching || cursor.peek_past(&[Kind::Blank]).kind == Kind::End)
}

/// Is this a contest's first line: a lone number, or `8 8` above a diagram?
fn is_count(cursor: &mut Cursor, next: &Piece) -> bool {
    match next.words()[..] {
        _ if next.kind != Kind::Numbers => false,
        [number] => number.len() < 4 && !next.is_bracketed,
        ["8", "8"] => cursor.peek_past(&[Kind::Blank, Kind::Title]).kind == Kind::Row,
        ["8", _] => cursor.peek(1).kind == Kind::Row,
        _ => false,
    }
}

/// The family of forms for the board that begins at `next`.
fn choose(cursor: &mut Cursor, next: &Piece) -> Result<Form> {
    match cursor.from.map(Form::family) {
        Some(Form::Pairs) if list::form_of(next) != Some(Form::Pairs) => {
            Err(next.error("--from asks for pairs, like 3 6"))
        }
        Some(form) => Ok(form),
        None if diagram::begins(cursor, next) => Ok(Form::Diagram),
        None if next.is_eight_numbers() => Ok(Form::ColumnsFrom1),
        None if next.kind == Kind::Fen => Ok(Form::Fen),
        None => Ok(list::form_of(next).unwrap_or(Form::Diagram)),
    }
}
