//! FEN and EPD: ranks from the top, parted by `/`, with a digit for each run of empty squares.

use queens_board::{SIZE, Square};

use super::cursor::Cursor;
use crate::Result;
use crate::shapes::{Piece, is_like_fen, is_number, words};

const OTHER_PIECES: &str = "this position holds pieces other than queens, such as";

pub fn read(cursor: &mut Cursor, line: &Piece) -> Result<Vec<Square>> {
    // EPD's quoted operands may hold anything.
    let unquoted = line.text.trim_start_matches([' ', '\t', '"']).split('"');
    let fields: Vec<&str> = unquoted.step_by(2).flat_map(words).collect();
    let placement = fields.first().copied().unwrap_or_default();
    let ranks: Vec<&str> = placement.split('/').collect();
    if ranks.len() != SIZE {
        let cause = format!("FEN has 8 ranks with / between them, not {}", ranks.len());
        return Err(line.error_at(placement, &cause));
    }
    let mut queens = Vec::new();
    for (row, rank) in ranks.into_iter().enumerate() {
        let refuse = |cause: String| Err(line.error_at(rank, &cause));
        let mut col = 0;
        for mark in rank.chars() {
            match mark.to_ascii_uppercase() {
                'Q' => queens.extend(Square::new(row, col)),
                '1'..='8' => {}
                'K' | 'R' | 'B' | 'N' | 'P' => return refuse(format!("{OTHER_PIECES} {mark}")),
                _ => return refuse(format!("{mark} has no meaning in a rank of FEN")),
            }
            col += mark.to_digit(10).unwrap_or(1) as usize;
        }
        if col != SIZE {
            return refuse(format!("rank {} has {col} squares, not 8", SIZE - row));
        }
    }
    if let Some(side) = fields.get(1).filter(|&&side| side != "w" && side != "b") {
        return Err(line.error_at(side, "after the pieces, FEN says who moves next: w or b"));
    } else if let Some(second) = fields[1..].iter().find(|field| is_like_fen(field)) {
        return Err(line.error_at(second, "each FEN needs a line of its own"));
    }
    cursor.advance();
    if !fields.iter().skip(4).all(|field| is_number(field)) {
        cursor.note(line, "skipped EPD's operations, which place no pieces");
    }
    Ok(queens)
}
