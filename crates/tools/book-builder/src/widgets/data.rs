//! Everything that the scripts take from Rust. `book/theme/scripts/data.js` describes its shape.

use std::iter;

use anyhow::{Context, Result};
use itertools::Itertools;
use piece_moves::{Kind, Piece, Side};
use queens_board::{Board, SIZE, Square, Watch};
use serde_json::{Value, json};

use super::orders::{Orders, place};

pub fn data() -> Value {
    let search = eight_queens::partial_boards();
    json!({
        "orders": Orders::watch(),
        "records": records(),
        "pieces": pieces().map(moves_of).collect_vec(),
        "search": search.iter().map(|columns| eight_queens::digits(columns)).collect_vec(),
    })
}

/// The best that two attacking queens can do in the race's challenges.
fn records() -> Value {
    let counts: Vec<(usize, usize)> = Square::all()
        .tuple_combinations()
        .map(|(first, second)| Board::from_iter([first, second]))
        .filter(|board| !queen_by_queen::is_safe(board))
        .map(|board| {
            let count = |is_safe: fn(&Board) -> bool| board.watch(is_safe).looks.len();
            (count(queen_by_queen::is_safe), count(line_by_line::is_safe))
        })
        .collect();
    let most = |score: fn(&(usize, usize)) -> usize| counts.iter().map(score).max();
    json!({
        "widestWin": most(|&(by_queens, by_lines)| by_queens.saturating_sub(by_lines)),
        "slowestAttack": {
            "queen-by-queen": most(|&(by_queens, _)| by_queens),
            "line-by-line": most(|&(_, by_lines)| by_lines),
        },
    })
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
    json!({
        "name": piece_name(piece),
        "letter": piece.letter(),
        "moves": moves.collect_vec(),
    })
}

/// Each move on an empty board: where it ends, then every square on which a blocker prevents it.
fn moves_from(piece: Piece, from: Square) -> Vec<Vec<usize>> {
    let open = piece_moves::moves(piece, from, &[]);
    let blocked = open
        .iter()
        .map(|&blocker| (blocker, piece_moves::moves(piece, from, &[blocker])))
        .collect_vec();
    let with_its_blockers = |to: &Square| {
        let preventing = blocked.iter().filter(|(_, left)| !left.contains(to));
        let blockers = preventing.map(|&(blocker, _)| blocker);
        iter::once(*to).chain(blockers).map(place).collect()
    };
    open.iter().map(with_its_blockers).collect()
}
