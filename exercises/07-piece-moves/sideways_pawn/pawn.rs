//! A pawn, and the rules of its walk.

use exercise_kit::common::Mover;
use exercise_kit::{Choice, show};
use queens_board::{Axes, Square};

pub type Indexes = (usize, usize);
pub type Pawn = (Facing, Mover);

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    Up,
    Down,
}

impl Choice for Facing {
    const NAMED: &[(&str, Self)] = &[("up", Self::Up), ("down", Self::Down)];
}

/// Everything that decides where a pawn goes. A mistake changes one part.
pub struct Walk {
    pub from: Indexes,
    pub ahead: isize,
    pub steps: isize,
    pub rows: std::ops::Range<usize>,
    pub square: fn(Indexes, usize) -> Indexes,
    pub start: usize,
    pub blockers: Vec<Indexes>,
    pub lands_on_blockers: bool,
    pub passes_blockers: bool,
}

impl Walk {
    /// The right walk.
    pub fn of(pawn @ (facing, mover): &Pawn) -> Self {
        Self {
            from: indexes(&mover.from),
            ahead: if *facing == Facing::Up { -1 } else { 1 },
            steps: if rank(pawn) == 2 { 2 } else { 1 },
            rows: 0..8,
            square: |(_, col), next| (next, col),
            start: mover.from.row(),
            blockers: mover.blockers.iter().map(indexes).collect(),
            lands_on_blockers: false,
            passes_blockers: false,
        }
    }

    pub fn squares(&self) -> Vec<Indexes> {
        let path = (1..=self.steps).map_while(|n| self.start.checked_add_signed(n * self.ahead));
        let mut squares = Vec::new();
        for next in path.take_while(|next| self.rows.contains(next)) {
            let square = (self.square)(self.from, next);
            let is_blocked = self.blockers.contains(&square);
            squares.extend((!is_blocked || self.lands_on_blockers).then_some(square));
            if is_blocked && !self.passes_blockers {
                break;
            }
        }
        squares.sort();
        squares
    }
}

pub fn indexes(square: &Square) -> Indexes {
    (square.row(), square.col())
}

/// Counted from the pawn's own end of the board.
pub fn rank((facing, mover): &Pawn) -> usize {
    let row = mover.from.row();
    if *facing == Facing::Up {
        8 - row
    } else {
        row + 1
    }
}

pub fn draw(pawn @ (facing, mover): &Pawn) -> String {
    let blockers = match Walk::of(pawn).blockers {
        few if few.len() <= 4 => format!("&{few:?}"),
        _ => "blockers".to_owned(),
    };
    let ((row, col), faces_up) = (indexes(&mover.from), *facing == Facing::Up);
    let call = format!("pawn({row}, {col}, {faces_up}, {blockers})");
    show::captioned(&mover.draw('P', Axes::Indexes), &call)
}
