//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::Piece;
use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::Square;

use crate::script::Call::{self, Clear, Put};
use crate::script::{ClearCode, KINDS, Pieces, PutCode, Script, play, remove, replace};

type Code = (PutCode, ClearCode);

const MISTAKES: Mistakes<Code> = mistakes![
    /// never finds a piece. `get` must give back what `put` stored.
    const STORES_NOTHING: Code = (|_, _| {}, remove);
    /// keeps the old piece when a new one is put on its square. `put` replaces whatever was there.
    const KEEPS_THE_OLD_PIECE: Code = (Vec::push, remove);
    /// keeps both pieces after a capture, finds the old one, and clears only that. `put` replaces
    /// whatever was there.
    const KEEPS_BOTH: Code = (Vec::push, remove_first);
    /// hides a captured piece under the new one. After `clear`, it is still there.
    const HIDES_THE_OLD_PIECE: Code = (|list, new| list.insert(0, new), remove_first);
    /// keeps a board for each side, and looks at White's first. A white piece that Black captures
    /// is still there.
    const WHITE_BOARD_FIRST: Code = (|list, new| put_by_side(list, new, true), remove);
    /// keeps a board for each side, and looks at Black's first. A black piece that White captures
    /// is still there.
    const BLACK_BOARD_FIRST: Code = (|list, new| put_by_side(list, new, false), remove);
    /// does nothing in `clear`.
    const CLEARS_NOTHING: Code = (replace, |_, _| {});
    /// empties the whole board in `clear`. It must leave the other squares alone.
    const CLEARS_EVERYTHING: Code = (replace, |list, _| list.clear());
    /// expects a piece on the square that it clears. That square may be empty already.
    const NEEDS_A_PIECE: Code = (replace, |list, at| _ = list.remove(find(list, at).unwrap()));
    /// tells squares apart by their rows alone. A change to one square must leave the others alone.
    const ROWS_ONLY: Code = (
        |list, new| put_if(list, new, |old| old.square.row() != new.square.row()),
        |list, at| list.retain(|old| old.square.row() != at.row()),
    );
    /// keeps one piece of each kind for each side. A side can have several.
    const ONE_OF_EACH_KIND: Code = (
        |list, a| put_if(list, a, |b| a.letter != b.letter && a.square != b.square),
        remove,
    );
    /// remembers only the last piece that was put.
    const LAST_PIECE_ONLY: Code = (|list, new| *list = vec![new], remove);
    /// makes every piece White's.
    const ALL_WHITE: Code = (put_as_white, remove);
    /// swaps the row and the column in `put`, compared with `get` and `clear`.
    const TRANSPOSED_PUT: Code = (put_transposed, remove);
    /// swaps the row and the column in `clear`, compared with `put` and `get`.
    const TRANSPOSED_CLEAR: Code = (replace, |list, at| remove(list, transposed(at)));
    /// swaps the row and the column in `get`, compared with `put` and `clear`.
    const TRANSPOSED_GET: Code = (put_transposed, TRANSPOSED_CLEAR.1);
    /// keeps only the square that it should empty. `retain` keeps the items that pass its test.
    const RETAINS_THE_WRONG_ONES: Code = (
        |list, new| put_if(list, new, |old| old.square == new.square),
        |list, at| list.retain(|old| old.square == at),
    );
];

pub fn of_position(check: Check<Script, Pieces>) -> Check<Script, Pieces> {
    let headline = "After these calls, `get` shows the wrong board. Capitals are White's.";
    let puts = |script: &Script| script.iter().filter(|call| matches!(call, Put(_))).count();
    let mut check = check
        .mistakes_by(MISTAKES, |(put, clear), it| play(it, put, clear))
        .complaint(move |_, _, _| headline)
        .feature("`clear` is called", move |it| puts(it) < it.len())
        .feature("there is more than one `put`", move |it| puts(it) > 1)
        .feature("there are more than 32 calls", |it| it.len() > 32)
        .feature("a piece is put on an occupied square", |it| {
            has_call(it, |call| matches!(call, (Put(_), Some(Put(_)))))
        })
        .feature("an empty square is cleared", |it| {
            has_call(it, |call| matches!(call, (Clear(_), None | Some(Clear(_)))))
        })
        .feature("an occupied square is cleared", |it| {
            has_call(it, |call| matches!(call, (Clear(_), Some(Put(_)))))
        });
    for (letter, kind) in Piece::LETTERS.into_iter().zip(KINDS) {
        let puts_it = move |call: &Call| matches!(call, Put(piece) if piece.kind() == letter);
        check = check.feature(format!("a `{kind:?}` is put"), move |it| {
            it.iter().any(puts_it)
        });
    }
    check
}

/// Does any call pass the test, together with the last call before it on the same square?
fn has_call(script: &[Call], test: fn((Call, Option<Call>)) -> bool) -> bool {
    let mut last = std::collections::BTreeMap::new();
    script.iter().any(|&call| {
        let (Put(Piece { square, .. }) | Clear(square)) = call;
        test((call, last.insert(square, call)))
    })
}

/// Adds a piece, and keeps the old ones that pass a test.
fn put_if(list: &mut Pieces, new: Piece, is_kept: impl Fn(&Piece) -> bool) {
    list.retain(is_kept);
    list.push(new);
}

fn put_by_side(list: &mut Pieces, new: Piece, white_is_first: bool) {
    list.retain(|it| it.square != new.square || it.is_white() != new.is_white());
    list.push(new);
    list.sort_by_key(|it| it.is_white() != white_is_first);
}

fn put_as_white(list: &mut Pieces, new: Piece) {
    let letter = new.kind();
    replace(list, Piece { letter, ..new });
}

fn put_transposed(list: &mut Pieces, new: Piece) {
    let square = transposed(new.square);
    replace(list, Piece { square, ..new });
}

fn remove_first(list: &mut Pieces, square: Square) {
    if let Some(index) = find(list, square) {
        list.remove(index);
    }
}

fn find(list: &Pieces, square: Square) -> Option<usize> {
    list.iter().position(|it| it.square == square)
}

fn transposed(square: Square) -> Square {
    Square::new(square.col(), square.row()).expect("the board is square")
}
