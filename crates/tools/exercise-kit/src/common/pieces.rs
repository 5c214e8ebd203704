//! Chess pieces and their moves, as chapter 7's checks write and draw them.

use queens_board::{Axes, Mark, Picture, Square};

use crate::{Mistake, Typed, Words, show};

/// A piece on a square. It is typed as its letter and the square's name: `Ra1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// Where it stands.
    pub square: Square,
    /// One of [`Self::LETTERS`].
    pub letter: char,
}

impl Piece {
    /// White's pieces, and then Black's.
    pub const LETTERS: [char; 12] = ['Q', 'R', 'B', 'K', 'N', 'P', 'q', 'r', 'b', 'k', 'n', 'p'];

    /// Capitals are White's.
    pub fn is_white(self) -> bool {
        self.letter.is_ascii_uppercase()
    }

    /// Its letter as a capital, whichever side it is on.
    pub fn kind(self) -> char {
        self.letter.to_ascii_uppercase()
    }

    /// A board with these pieces, labelled as in chess.
    pub fn draw(pieces: &[Self]) -> String {
        let letters = pieces.iter().map(|piece| (piece.square, piece.letter));
        let picture = Picture::new().axes(Axes::Algebraic);
        picture.labels(letters).to_text()
    }
}

impl Typed for Piece {
    fn write(&self, words: &mut Words) {
        words.push(format!("{}{}", self.letter, self.square.name()));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let what = "a piece: write K, Q, R, B, N or P and a square, like Ra1. \
                    Use a small letter for Black";
        words.parse(what, |word| {
            let letter = Self::LETTERS.into_iter().find(|&it| word.starts_with(it))?;
            Square::from_name(&word[1..]).map(|square| Self { square, letter })
        })
    }
}

/// A piece that is about to move, and what may be in its way. It is typed as their squares.
pub struct Mover {
    /// Where it stands.
    pub from: Square,
    /// Other squares, in no special order.
    pub blockers: Vec<Square>,
}

impl Mover {
    /// Leaves out a blocker on the piece's own square.
    pub fn new(from: Square, blockers: &[Square]) -> Self {
        let blockers = blockers.iter().copied().filter(|&it| it != from).collect();
        Self { from, blockers }
    }

    /// The piece as this letter, and each blocker as an `x`.
    pub fn draw(&self, letter: char, axes: Axes) -> String {
        let blockers = self.blockers.iter().map(|&square| (square, 'x'));
        let picture = Picture::new().axes(axes).piece(self.from, letter);
        match picture.labels(blockers).to_text() {
            text if self.blockers.is_empty() => text,
            text => show::captioned(&text, "x is a blocker"),
        }
    }
}

impl Typed for Mover {
    fn write(&self, words: &mut Words) {
        words.push(self.from.name());
        self.blockers.iter().for_each(|it| words.push(it.name()));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let (from, blockers): (Square, Vec<Square>) = words.read()?;
        if blockers.contains(&from) {
            return Err(format!("the piece is on {}, so no blocker is", from.name()));
        }
        Ok(Self { from, blockers })
    }
}

/// A board with these moves marked. The count under it gives a repeat away.
pub fn draw_moves(moves: &[Square]) -> String {
    let picture = Picture::new().mark(moves.to_vec(), Mark::Reach);
    show::captioned(&picture.to_text(), &format!("{} listed", moves.len()))
}

/// What to say when `function` lists the wrong moves.
pub fn wrong_moves(function: &str, from: Square, right: &[Square], got: &[Square]) -> Mistake {
    let name = from.name();
    let headline = format!("Your `{function}` is wrong from {name}, which is {from}.");
    Mistake::new(headline).comparing_squares(right, got)
}
