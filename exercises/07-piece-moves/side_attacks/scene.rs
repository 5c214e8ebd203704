//! A position, and the attacks in it.

use exercise_kit::common::Piece;
use exercise_kit::{Typed, Words, show};
use queens_board::Square;

pub type PairTest<'a> = &'a dyn Fn(Piece, Piece) -> bool;

/// A position, and the side that is asked about.
pub struct Scene {
    pub asks_white: bool,
    pub pieces: Vec<Piece>,
}

/// Would the first piece attack the second on an empty board?
pub fn aims(piece: Piece, target: Piece) -> bool {
    let (rows, cols) = gaps(piece, target);
    match piece.kind() {
        _ if piece.square == target.square => false,
        'Q' => rows == cols || rows * cols == 0,
        'R' => rows * cols == 0,
        'B' => rows == cols,
        'K' => rows.max(cols) == 1,
        'N' => rows * cols == 2,
        _ => rows * cols == 1 && (target.square < piece.square) == piece.is_white(),
    }
}

pub fn gaps(Piece { square: a, .. }: Piece, Piece { square: b, .. }: Piece) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()))
}

pub fn between(from: Square, to: Square) -> Vec<Square> {
    let ray = from.direction_to(to).map(|way| from.ray(way));
    Vec::from_iter(ray.into_iter().flatten().take_while(|&it| it != to))
}

impl Scene {
    pub fn is_own(&self, piece: Piece) -> bool {
        piece.is_white() == self.asks_white
    }

    pub fn is_clear(&self, one: Piece, other: Piece) -> bool {
        let is_taken = |&square: &Square| self.pieces.iter().any(|it| it.square == square);
        self.pieces.len() == 2 || !between(one.square, other.square).iter().any(is_taken)
    }

    /// The first two different pieces that pass the test.
    pub fn pair(&self, test: PairTest) -> Option<(Piece, Piece)> {
        self.pieces.iter().find_map(|&a| {
            let passes = |&&b: &&Piece| a.square != b.square && test(a, b);
            Some((a, *self.pieces.iter().find(passes)?))
        })
    }

    /// One of the side's pieces, and an enemy that it aims at by this rule, with nothing between.
    pub fn capture_by(&self, aims: PairTest) -> Option<(Piece, Piece)> {
        self.pair(&|a, b| self.is_own(a) && !self.is_own(b) && aims(a, b) && self.is_clear(a, b))
    }

    pub fn has_a_shared_square(&self) -> bool {
        let mut seen = std::collections::BTreeSet::new();
        !self.pieces.iter().all(|piece| seen.insert(piece.square))
    }

    pub fn draw(&self) -> String {
        let side = if self.asks_white { "White" } else { "Black" };
        let question = format!("Does {side} attack? Capitals are White's.");
        show::captioned(&Piece::draw(&self.pieces), &question)
    }
}

impl Typed for Scene {
    fn write(&self, words: &mut Words) {
        words.push(if self.asks_white { "white" } else { "black" });
        self.pieces.write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let asks_white = words.one_of(&["white", "black"])? == 0;
        words.read().map(|pieces| Self { asks_white, pieces })
    }
}
