//! Picking a diagram's eight rows out of the borders round them.

use std::rc::Rc;

use queens_board::SIZE;

use super::cursor::Cursor;
use crate::shapes::{Kind, Piece, QUEENS, is_mark};
use crate::{ReadError, Result};

pub type Row = Rc<Piece>;

const ROW_OR_HEADER: &str = "this could be an empty row, or the header of a table with 7 rows";
const DOUBTFUL_ROW: &str = "read as a row, though it looks like a border or a comment";

/// Could it be nothing but a row?
fn is_sure(row: &Row) -> bool {
    !row.could_be_decoration()
}

/// The rows and borders that follow one another from the next piece, without moving past them.
pub fn peek_run(cursor: &mut Cursor) -> Vec<Row> {
    let (mut run, mut sure) = (Vec::new(), Vec::new());
    loop {
        let piece = cursor.peek(run.len());
        // After eight rows, a border of a new kind parts this board from the next.
        let is_parted = sure.len() == SIZE && run.len() - sure[7] > sure[7] - sure[6];
        if is_sure(&piece) && (is_parted || !piece.has_marks()) {
            return run;
        }
        sure.extend(is_sure(&piece).then_some(run.len()));
        run.push(piece);
    }
}

/// Whatever fits as a row is a row. Only if that does not make eight is any of it decoration.
pub fn take_eight(cursor: &mut Cursor, start: &Piece) -> Result<Vec<Row>> {
    let run = peek_run(cursor);
    run.iter().for_each(|_| cursor.advance());
    let all = Vec::from_iter(run.iter().filter(|piece| piece.has_marks()).cloned());
    let (Some(top), Some(bottom)) = (all.first(), all.last()) else {
        return Err(bad_row(start));
    };
    // A row of dashes that is a little too short or too long looks like a border.
    let is_damaged = |piece: &&Row| {
        let is_inside = (top.line.number..bottom.line.number).contains(&piece.line.number);
        let is_near = (SIZE - 2..=SIZE + 1).contains(&piece.cells.marks.len());
        piece.kind == Kind::Ragged || (piece.kind == Kind::Rule && is_inside && is_near)
    };
    let after = cursor.peek(0);
    let is_broken_off = all.len() < SIZE && matches!(after.kind, Kind::Unknown | Kind::Numbers);
    let damaged = run.iter().find(is_damaged);
    if let Some(row) = damaged.or(is_broken_off.then_some(&after)) {
        return Err(bad_row(row));
    }
    let eight = choose_eight(&all).ok_or_else(|| wrong_count(&all))?;
    if !is_sure(&eight[0]) && eight[0].cells.fields.is_some() && gap(&eight) > gap(&eight[1..]) {
        return Err(eight[0].error(ROW_OR_HEADER));
    }
    for row in &all {
        if !eight.iter().any(|kept| Rc::ptr_eq(kept, row)) {
            let note = "skipped, since the board has 8 rows without it";
            cursor.note(row, &format!("{note}: {}", row.text.trim()));
        } else if is_foreign(row, &all) {
            cursor.note(row, DOUBTFUL_ROW);
        }
    }
    Ok(eight)
}

/// All the rows, or else those in the board's own marks, or else eight regular ones among those.
fn choose_eight(all: &[Row]) -> Option<Vec<Row>> {
    // A border between every two rows makes 17, and nothing sensible makes many more.
    let all = Some(all).filter(|all| all.len() <= 3 * SIZE)?;
    let own = Vec::from_iter(all.iter().filter(|row| !is_foreign(row, all)).cloned());
    let count_sure = |rows: &[Row]| rows.iter().filter(|row| is_sure(row)).count();
    let is_regular = |eight: &&[Row]| {
        let is_even = eight.windows(2).all(|two| gap(two) == gap(eight));
        let is_alike = |row: &Row| row.cells.fields == eight[0].cells.fields;
        is_even && eight.iter().all(is_alike) && count_sure(eight) == count_sure(&own)
    };
    // A drawn border has a top and a bottom alike. Blank lines promise no such thing.
    let is_framed = own.len() == SIZE + 2 && own[0].cells == own[SIZE + 1].cells;
    match Vec::from_iter(own.windows(SIZE).filter(is_regular))[..] {
        _ if all.len() == SIZE => Some(all.to_vec()),
        _ if own.len() == SIZE => Some(own),
        [eight] => Some(eight.to_vec()),
        [_, _, ..] if is_framed && !own[0].cells.are_all(" ") => Some(own[1..=SIZE].to_vec()),
        _ => None,
    }
}

/// Does it look like decoration or a comment, with a mark that the sure rows never use?
fn is_foreign(row: &Row, all: &[Row]) -> bool {
    let is_native = |row: &&Row| is_sure(row) && row.cells.marks[0] != '#';
    let used = all.iter().filter(is_native).flat_map(|r| &r.cells.marks);
    let empties = String::from_iter(used.filter(|&&mark| !QUEENS.contains(mark)));
    !is_native(&row) && !empties.is_empty() && !empties.contains(row.cells.marks[0])
}

/// How many lines lie between the first two rows.
fn gap(rows: &[Row]) -> usize {
    rows[1].line.number - rows[0].line.number
}

fn wrong_count(rows: &[Row]) -> ReadError {
    let advice = match rows.len() {
        count if count.is_multiple_of(SIZE) => "; put a blank line between boards",
        9.. if !rows.iter().all(is_sure) => "; remove any border or blank row that is extra",
        _ if rows.iter().all(|row| row.cells.are_all("01")) => {
            "; if these are lists of columns, say --from columns-from-0 or --from columns-from-1"
        }
        _ => "",
    };
    let (count, noun) = (rows.len(), if rows.len() == 1 { "row" } else { "rows" });
    let cause = format!("the diagram that begins here has {count} {noun}, not 8{advice}");
    rows[0].error(&cause)
}

/// Why a line that should be a row is not one, where that is plain.
pub fn bad_row(piece: &Piece) -> ReadError {
    let width = piece.cells.marks.len();
    let strange = piece.cells.marks.iter().filter(|&&mark| !is_mark(mark));
    match Vec::from_iter(strange)[..] {
        [] if width >= SIZE / 2 => piece.has(&format!("{width} squares, not 8")),
        [mark] | [mark, _] if width == SIZE && !mark.is_ascii_digit() => {
            let cause = format!("{mark} is neither a queen (Q) nor an empty square (.)");
            piece.error_at(&mark.to_string(), &cause)
        }
        _ => piece.misfit(),
    }
}
