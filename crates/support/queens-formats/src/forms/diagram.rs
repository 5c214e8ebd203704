//! Diagrams: eight rows of eight marks, perhaps with borders and labels.

use std::collections::BTreeSet;

use queens_board::{SIZE, Square};

use super::{cursor::Cursor, rows, rows::Row};
use crate::shapes::{Kind, PLAINLY_EMPTY, Piece, QUEENS, STAND_INS, axis, counts_down, is_mark};
use crate::{Form, Result};

const BAD_LABELS: &str = "row labels must count through all 8 rows, up or down";
const NOT_RANKS: &str = "beside lettered columns the labels are ranks, which go from 1 to 8";
const BACKWARDS: &str =
    "the columns are labelled backwards, so the rows may be flipped too; label the rows";
const ROWS_OR_RANKS: &str = "these labels could be rows, or the ranks of a flipped board; label \
    the columns with numbers for rows or with letters for ranks, or say --from diagram to take it \
    as drawn";
const TURNED: &str = "the labels show a flipped board, so it was turned to put a8 at the top left";
const SPREADSHEET: &str = "taken for a spreadsheet's headings, so the first row is the top one";
const OWN_QUEENS: &str = "this diagram has queens of its own, so X, * and 1 are empty squares";

fn row_follows(cursor: &mut Cursor) -> bool {
    cursor.peek_past(&[Kind::Rule]).has_marks()
}

/// Does a diagram begin at `next`? Eight numbers begin one only if a row follows.
pub fn begins(cursor: &mut Cursor, next: &Piece) -> bool {
    match next.kind {
        Kind::Heading(axis) => axis.contains('a') || row_follows(cursor),
        _ => next.has_marks() && (!next.is_eight_numbers() || row_follows(cursor)),
    }
}

/// Drops the blank lines from a double-spaced diagram, if one is next.
pub fn close_up(cursor: &mut Cursor) {
    let (mut parts, mut rows) = (0, 0);
    while let kind @ (Kind::Row | Kind::Rule | Kind::Heading(_)) = cursor.peek(2 * parts).kind
        && matches!(cursor.peek(2 * parts + 1).kind, Kind::Blank | Kind::End)
        && parts < 3 * SIZE
    {
        parts += 1;
        rows += usize::from(kind == Kind::Row);
    }
    // Sixteen rows or more are several diagrams.
    let parts = if rows < 2 * SIZE { parts } else { SIZE };
    if rows >= SIZE - 1 {
        (1..parts).for_each(|gap| _ = cursor.ahead.pieces.remove(gap));
    }
}

/// Is `next` part of a banner, or labels that a blank line parts from their diagram?
pub fn is_decoration(cursor: &mut Cursor, next: &Piece, after_diagram: bool) -> Result<bool> {
    match next.kind {
        Kind::Heading("abcdefgh") if !row_follows(cursor) => {
            Ok(after_diagram || !cursor.peek_past(&[Kind::Blank]).has_marks())
        }
        Kind::Heading(axis) if !row_follows(cursor) => {
            let before_diagram = cursor.peek_past(&[Kind::Blank, Kind::Rule]).has_marks();
            if axis == "hgfedcba" || before_diagram || after_diagram {
                return Err(next.error("if these are labels, they must touch their diagram"));
            }
            Ok(false)
        }
        Kind::Row if next.could_be_decoration() => {
            let run = rows::peek_run(cursor);
            let is_short = run.iter().filter(|piece| piece.has_marks()).count() <= SIZE / 2;
            Ok(is_short && run.iter().all(|piece| piece.could_be_decoration()))
        }
        _ => Ok(false),
    }
}

pub fn read(cursor: &mut Cursor, start: &Piece) -> Result<Vec<Square>> {
    let header = take_heading(cursor);
    while !header.is_empty() && cursor.peek(0).kind == Kind::Blank {
        cursor.advance();
    }
    let rows = rows::take_eight(cursor, start)?;
    // Labels with rows straight under them head the next board, if this one was headed.
    let is_last = header.is_empty() || !row_follows(cursor);
    let footer = if is_last { take_heading(cursor) } else { "" };
    let left = axis(rows.iter().map(|row| row.cells.marks[0]));
    let right = axis(rows.iter().flat_map(|row| row.cells.marks.last().copied()));
    let mut grid = grid(&rows, !left.is_empty(), !right.is_empty())?;
    let (first, label) = (&rows[0], rows[1].label.as_str());
    let columns = agreed(&[header, footer], first)?;
    let beside = agreed(&[named_labels(&rows)?, left, right], first)?;

    let is_spreadsheet = header == "abcdefgh" && start.text.contains(['H', ',', ';', '\t']);
    let upside_down = match (beside, columns) {
        ("", _) if counts_down(columns) => return Err(first.error(BACKWARDS)),
        ("12345678" | "87654321", _) if label.contains("rank") => !counts_down(beside),
        ("12345678" | "01234567", _) if is_spreadsheet => {
            cursor.note(start, SPREADSHEET);
            false
        }
        ("", _) | ("01234567", "") => false,
        ("12345678" | "01234567", _) if label.contains("row") => false,
        ("12345678" | "87654321", "abcdefgh" | "hgfedcba") => !counts_down(beside),
        (_, "abcdefgh" | "hgfedcba") => return Err(first.error(NOT_RANKS)),
        ("87654321", "") if !label.contains("row") => false,
        // `2.`, `line 2` and `[2,]` count lines, but `2` and `2:` may be ranks.
        ("12345678", "") if !matches!(label.trim(), "" | "2:") => false,
        (_, "") if cursor.from.is_none() => return Err(first.error(ROWS_OR_RANKS)),
        (_, "") => false,
        _ => counts_down(beside),
    };
    if upside_down {
        grid.reverse();
    }
    if counts_down(columns) {
        grid.iter_mut().for_each(|row| row.reverse());
    }
    if upside_down || counts_down(columns) {
        cursor.note(first, TURNED);
    } else if cursor.from.is_none() && (beside.is_empty() || columns.is_empty()) {
        cursor.hints.check(Form::Diagram, true)?;
    }
    queens(&grid, first, cursor)
}

fn take_heading(cursor: &mut Cursor) -> &'static str {
    let Kind::Heading(axis) = cursor.peek(0).kind else {
        return "";
    };
    cursor.advance();
    axis
}

/// The labels that these sides have in common.
fn agreed(sides: &[&'static str], first: &Piece) -> Result<&'static str> {
    let mut labelled = sides.iter().filter(|side| !side.is_empty());
    let axis = labelled.next().unwrap_or(&"");
    let cause = "the labels on opposite sides of this diagram disagree";
    let is_agreed = labelled.all(|other| other == axis);
    is_agreed.then_some(*axis).ok_or_else(|| first.error(cause))
}

/// The numbers in labels like `Row 1:`. A lone label names the board, and bullets say nothing.
fn named_labels(rows: &[Row]) -> Result<&'static str> {
    let last_digit = |row: &Row| row.label.chars().rfind(char::is_ascii_digit);
    let axis = axis(rows.iter().filter_map(last_digit));
    match rows[1..].iter().find(|row| row.label != rows[1].label) {
        Some(row) if axis.is_empty() => Err(row.error(BAD_LABELS)),
        _ => Ok(axis),
    }
}

/// The rows' marks, without the labels on the `left` and the `right`.
fn grid(rows: &[Row], left: bool, right: bool) -> Result<Vec<Vec<char>>> {
    let most_fields = rows.iter().filter_map(|row| row.cells.fields).max();
    let squares = |row: &Row| {
        let marks = &row.cells.marks;
        let marks = &marks[usize::from(left)..marks.len() - usize::from(right)];
        // A row that has lost two cells must not pass its borders off as blanks.
        let is_counted = row.cells.fields.is_some() || row.could_be_decoration();
        let is_short = is_counted && row.cells.fields != most_fields;
        match (marks.len(), marks.iter().all(|&mark| is_mark(mark))) {
            (..=SIZE, false) => Err(rows::bad_row(row)),
            (_, false) => Err(row.error(BAD_LABELS)),
            (SIZE, _) if is_short => Err(row.has("fewer separators than the other rows")),
            (SIZE, _) => Ok(marks.to_vec()),
            (width, _) => Err(row.has(&format!("{width} squares, not 8"))),
        }
    };
    rows.iter().map(squares).collect()
}

/// Decides which marks are queens. Messages point at the diagram's `first` row.
fn queens(grid: &[Vec<char>], first: &Piece, cursor: &mut Cursor) -> Result<Vec<Square>> {
    let mark = |square: Square| grid[square.row()][square.col()];
    let marked = |marks: &str| Vec::from_iter(Square::all().filter(|&s| marks.contains(mark(s))));
    let (queens, stand_ins) = (marked(QUEENS), marked(STAND_INS));
    if !queens.is_empty() {
        if !stand_ins.is_empty() {
            cursor.note(first, OWN_QUEENS);
        }
        return Ok(queens);
    }
    // With no Q to go by, there must be one mark for queens and one for each colour of square.
    let role = |s: Square| (!STAND_INS.contains(mark(s))).then(|| s.is_dark());
    let uses = BTreeSet::from_iter(Square::all().map(|s| (role(s), mark(s).to_ascii_uppercase())));
    let is_regular = uses.len() == BTreeSet::from_iter(Square::all().map(role)).len();
    // Where nearly every square is X or *, that may be the mark of an empty one.
    let has_plain_mark = !marked("1").is_empty() || !marked(PLAINLY_EMPTY).is_empty();
    if is_regular && (has_plain_mark || stand_ins.len() <= SIZE * SIZE / 2) {
        return Ok(stand_ins);
    }
    let marks = BTreeSet::from_iter(Square::all().map(|square| format!("{} ", mark(square))));
    let found = String::from_iter(marks) + "and it is not clear which are queens; write them as Q";
    Err(first.error(&("the diagram that begins here has the marks ".to_owned() + &found)))
}
