//! Everything that the scripts take from Rust. `book/theme/scripts/data.js` describes its shape.

use std::iter;

use anyhow::{Context, Result};
use itertools::Itertools;
use piece_moves::{Kind, Piece, Side};
use queens_board::{Board, SIZE, Square, Watch};
use serde_json::{Value, json};

use super::orders::orders;
use crate::squares::place;

pub fn data() -> Value {
    let search = eight_queens::partial_boards();
    json!({
        "orders": orders(),
        "records": records(),
        "pieces": pieces().map(moves_of).collect_vec(),
        "search": search.iter().map(|columns| eight_queens::digits(columns)).collect_vec(),
    })
}

/// The best that two attacking queens can do in the race's challenges.
fn records() -> Value {
    let (mut widest_win, mut by_queens, mut by_lines) = (0, 0, 0);
    let boards = Square::all().combinations(2).map(Board::from_iter);
    for board in boards.filter(|board| !queen_by_queen::is_safe(board)) {
        let queens = board.watch(queen_by_queen::is_safe).looks.len();
        let lines = board.watch(line_by_line::is_safe).looks.len();
        widest_win = widest_win.max(queens.saturating_sub(lines));
        (by_queens, by_lines) = (by_queens.max(queens), by_lines.max(lines));
    }
    let slowest = json!({ "queen-by-queen": by_queens, "line-by-line": by_lines });
    json!({ "widestWin": widest_win, "slowestAttack": slowest })
}

/// Every piece that moves in a way of its own. Only a pawn's side matters.
fn pieces() -> impl Iterator<Item = Piece> {
    let all = Kind::ALL.into_iter().cartesian_product(Side::ALL);
    let all = all.map(|(kind, side)| Piece { side, kind });
    all.filter(|piece| piece.side == Side::White || piece.kind == Kind::Pawn)
}

/// `knight`, or `black-pawn`.
pub fn piece_name(Piece { side, kind }: Piece) -> String {
    match kind {
        Kind::Pawn => format!("{side}-{kind}").to_lowercase(),
        _ => kind.to_string(),
    }
}

pub fn piece_called(name: &str) -> Result<Piece> {
    let found = pieces().find(|&piece| piece_name(piece) == name || piece.kind.to_string() == name);
    let known = pieces().map(piece_name).join(", ");
    found.with_context(|| format!("{name} is not one of {known}"))
}

/// A pawn starts on its home rank and never goes back, so it is never behind it.
pub fn can_stand(Piece { side, kind }: Piece, square: Square) -> bool {
    let back_row = if side == Side::White { SIZE - 1 } else { 0 };
    kind != Kind::Pawn || square.row() != back_row
}

fn moves_of(piece: Piece) -> Value {
    let moves = Square::all().map(|from| can_stand(piece, from).then(|| moves_from(piece, from)));
    json!({ "name": piece_name(piece), "letter": piece.letter(), "moves": moves.collect_vec() })
}

/// Each move on an empty board: where it ends, then every square on which a blocker prevents it.
fn moves_from(piece: Piece, from: Square) -> Vec<Vec<usize>> {
    let open = piece_moves::moves(piece, from, &[]);
    let moves_past = |&blocker: &Square| piece_moves::moves(piece, from, &[blocker]);
    let blocked = open.iter().zip(open.iter().map(moves_past)).collect_vec();
    let with_its_blockers = |to: &Square| {
        let blockers = blocked.iter().filter(|(_, left)| !left.contains(to));
        let squares = iter::once(to).chain(blockers.map(|it| it.0));
        squares.copied().map(place).collect()
    };
    open.iter().map(with_its_blockers).collect()
}
