//! The work that every design is given. It is the same on every run.

use std::hint::black_box;

use fastrand::Rng;

use crate::{Design, Square, attack};

pub const FEW: usize = 3;
pub const MANY: usize = 40;
pub const GAMES: usize = 32;
pub const MOVES: usize = 100;

pub struct Race {
    pub queens: usize,
    pub judges_every_move: bool,
    games: Vec<Game>,
}

struct Game {
    start: Vec<Square>,
    moves: Vec<Move>,
}

struct Move {
    from: Square,
    to: Square,
    asked: Square,
}

/// A digest of each function's answers, in order.
#[derive(Debug, Default, PartialEq)]
pub struct Answers {
    pub has_queen: u64,
    pub is_safe: u64,
}

impl Race {
    pub fn all() -> [Self; 4] {
        [(FEW, false), (FEW, true), (MANY, false), (MANY, true)].map(|(queens, every_move)| {
            let mut random = Rng::with_seed(1848);
            Self {
                queens,
                judges_every_move: every_move,
                games: (0..GAMES).map(|_| Game::new(queens, &mut random)).collect(),
            }
        })
    }

    pub fn name(&self) -> String {
        match self.judges_every_move {
            true => format!("{} queens, judged after every move", self.queens),
            false => format!("{} queens, judged once", self.queens),
        }
    }

    /// Plays every game, and shows `after_move` the board as it goes.
    pub fn play<D: Design>(&self, mut after_move: impl FnMut(&D)) -> Answers {
        let mut answers = Answers::default();
        let note = |digest: &mut u64, answer| *digest = digest.wrapping_mul(3) ^ u64::from(answer);
        for game in &self.games {
            let mut board = D::empty();
            game.start.iter().for_each(|&queen| board.place(queen));
            for turn in &game.moves {
                board.remove(turn.from);
                board.place(turn.to);
                note(&mut answers.has_queen, board.has_queen(turn.asked));
                if self.judges_every_move {
                    note(&mut answers.is_safe, board.is_safe());
                }
                // The optimiser must not merge one move with the next.
                black_box(&mut board);
                after_move(&board);
            }
            if !self.judges_every_move {
                note(&mut answers.is_safe, board.is_safe());
            }
        }
        answers
    }
}

impl Game {
    fn new(count: usize, random: &mut Rng) -> Self {
        let mut queens = Vec::new();
        for _ in 0..count {
            queens.push(destination(&queens, random));
        }
        let start = queens.clone();
        let squares = Vec::from_iter(Square::all());
        let next_move = |_| {
            let from = queens.swap_remove(random.usize(..count));
            let to = destination(&queens, random);
            queens.push(to);
            let asked = squares[random.usize(..squares.len())];
            Move { from, to, asked }
        };
        let moves = (0..MOVES).map(next_move).collect();
        Self { start, moves }
    }
}

/// An empty square. Like a player, it mostly picks one that is not attacked, if there is any.
fn destination(queens: &[Square], random: &mut Rng) -> Square {
    let mut empty = Vec::from_iter(Square::all().filter(|it| !queens.contains(it)));
    random.shuffle(&mut empty);
    let is_careful = random.usize(..8) > 0;
    let is_safe = |square: &&Square| queens.iter().all(|&queen| !attack(queen, **square));
    let safe = empty.iter().find(is_safe).filter(|_| is_careful);
    *safe.unwrap_or(&empty[0])
}
