//! A grid of locks, and what a queen does to it.

use exercise_kit::{Typed, Words, boards, show};
use queens_board::{Mark, Picture, SIZE, Square};

/// A queen, and the locks before she is placed.
pub type Move = (Square, Locks);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Locks(pub [[bool; SIZE]; SIZE]);

impl Locks {
    pub fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut grid = [[false; SIZE]; SIZE];
        for square in squares {
            grid[square.row()][square.col()] = true;
        }
        Self(grid)
    }

    pub fn all_but(free: &[Square]) -> Self {
        Self::of(Square::all().filter(|square| !free.contains(square)))
    }

    pub fn by_a_queen(queen: Square) -> Self {
        Self::of(queen.reach().chain([queen]))
    }

    pub fn has(&self, square: Square) -> bool {
        self.0[square.row()][square.col()]
    }

    pub fn squares(&self, locked: bool) -> Vec<Square> {
        Square::all().filter(|&it| self.has(it) == locked).collect()
    }

    pub fn draw(&self) -> String {
        show::captioned(&show::marked(&self.squares(true)), "* is locked.")
    }
}

/// The locks after a move, if a queen on the first square `locks` the second.
pub fn after((queen, before): &Move, locks: &dyn Fn(Square, Square) -> bool) -> Locks {
    Locks::of(Square::all().filter(|&square| before.has(square) || locks(*queen, square)))
}

pub fn rules_out(queen: Square, square: Square) -> bool {
    queen == square || boards::shared_line(queen, square).is_some()
}

pub fn draw_move(&(queen, locks): &Move) -> String {
    let picture = Picture::new().mark(locks.squares(true), Mark::Reach);
    let caption = format!("A queen goes on {queen}.");
    show::captioned(&picture.queens([queen]).to_text(), &caption)
}

impl Typed for Locks {
    fn write(&self, words: &mut Words) {
        let is_mostly_locked = self.squares(true).len() > SIZE * SIZE / 2;
        if is_mostly_locked {
            words.push("all-but");
        }
        self.squares(!is_mostly_locked).write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        if words.skip("all-but") {
            return Ok(Self::all_but(&words.read::<Vec<Square>>()?));
        }
        words.read::<Vec<Square>>().map(Self::of)
    }
}
