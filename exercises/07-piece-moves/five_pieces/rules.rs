//! The right moves. Reading this file shows you the answer.

use exercise_kit::boards::sorted;
use exercise_kit::common::Mover;
use queens_board::{Direction, Square};

pub type Moves = Vec<Square>;

#[derive(Clone, Copy)]
pub struct Slider {
    pub letter: char,
    pub ways: &'static [Direction],
}

pub const ROOK: Slider = Slider::new('R', Direction::ALL.split_at(4).0);
pub const BISHOP: Slider = Slider::new('B', Direction::ALL.split_at(4).1);
pub const QUEEN: Slider = Slider::new('Q', &Direction::ALL);
pub const AMAZON: Slider = Slider::new('A', &Direction::ALL);

impl Slider {
    pub const fn new(letter: char, ways: &'static [Direction]) -> Self {
        Self { letter, ways }
    }

    /// One `slide` in each of its directions, and an amazon's leaps.
    pub fn moves(self, it: &Mover, mut slide: impl FnMut(&Mover, Direction) -> Moves) -> Moves {
        let leaps = (self.letter == 'A').then(|| leaps(it.from));
        let slides = self.ways.iter().map(|&way| slide(it, way));
        sorted(slides.chain(leaps).flatten())
    }
}

/// As far as the first blocker, whose square is included.
pub fn slide(it: &Mover, way: Direction) -> Moves {
    let ray = Vec::from_iter(it.from.ray(way));
    let mut parts = ray.split_inclusive(|square| it.blockers.contains(square));
    parts.next().unwrap_or_default().to_vec()
}

pub fn leaps(from: Square) -> Moves {
    let area = |to: &Square| to.row().abs_diff(from.row()) * to.col().abs_diff(from.col());
    Square::all().filter(|to| area(to) == 2).collect()
}

pub fn neighbours(from: Square) -> Moves {
    sorted(Direction::ALL.iter().filter_map(|&way| from.step(way)))
}
