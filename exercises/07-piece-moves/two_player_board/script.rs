//! A list of calls, and the board that they leave.

use exercise_kit::common::Piece;
use exercise_kit::{Typed, Words};
use queens_board::Square;

use crate::exercise::Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::exercise::{Kind, Position, Side};

/// In the order of [`Piece::LETTERS`].
pub const KINDS: [Kind; 6] = [Queen, Rook, Bishop, King, Knight, Pawn];

pub type Script = Vec<Call>;
pub type Pieces = Vec<Piece>;
pub type PutCode = fn(&mut Pieces, Piece);
pub type ClearCode = fn(&mut Pieces, Square);

#[derive(Clone, Copy)]
pub enum Call {
    Put(Piece),
    Clear(Square),
}

/// Makes the calls on your board, and reads back all 64 squares.
pub fn answer(script: &[Call]) -> Pieces {
    let mut position = Position::empty();
    for &call in script {
        match call {
            Call::Put(it) => position.put(it.square, decode(it.letter).0, decode(it.letter).1),
            Call::Clear(square) => position.clear(square),
        }
    }
    Vec::from_iter(Square::all().filter_map(|square| {
        let found = position.get(square)?;
        let letter = Piece::LETTERS.into_iter().find(|&it| decode(it) == found)?;
        Some(Piece { square, letter })
    }))
}

/// Makes the calls on a list. Of several pieces on one square, the first in the list is seen.
pub fn play(script: &[Call], put: PutCode, clear: ClearCode) -> Pieces {
    let mut list = Vec::new();
    for &call in script {
        match call {
            Call::Put(piece) => put(&mut list, piece),
            Call::Clear(square) => clear(&mut list, square),
        }
    }
    list.sort_by_key(|piece| piece.square);
    list.dedup_by_key(|piece| piece.square);
    list
}

pub fn replace(list: &mut Pieces, new: Piece) {
    remove(list, new.square);
    list.push(new);
}

pub fn remove(list: &mut Pieces, square: Square) {
    list.retain(|it| it.square != square);
}

fn decode(letter: char) -> (Side, Kind) {
    let index = Piece::LETTERS.iter().position(|&it| it == letter).unwrap();
    ([Side::White, Side::Black][index / 6], KINDS[index % 6])
}

pub fn draw(script: &[Call]) -> String {
    let earlier = script.len().saturating_sub(6);
    let mut lines = vec!["  empty()".to_owned()];
    lines.extend((earlier > 0).then(|| format!("  ({earlier} more calls)")));
    lines.extend(script[earlier..].iter().map(|call| match *call {
        Call::Put(Piece { square, letter }) => {
            let (side, kind) = decode(letter);
            format!("  put({}, {side:?}, {kind:?})", square.name())
        }
        Call::Clear(square) => format!("  clear({})", square.name()),
    }));
    lines.join("\n")
}

impl Typed for Call {
    fn write(&self, words: &mut Words) {
        match self {
            Self::Put(piece) => piece.write(words),
            Self::Clear(square) => {
                words.push("clear");
                words.push(square.name());
            }
        }
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        if words.skip("clear") {
            return words.read().map(Self::Clear);
        }
        words.read().map(Self::Put)
    }
}
