//! Timing and weighing the designs on one race.

use std::alloc::System;
use std::hint::black_box;
use std::time::{Duration, Instant};

use cap::Cap;

use crate::games::{Answers, GAMES, MOVES, Race};
use crate::{Design, QueenList};

/// The designs take turns, so that a busy spell slows them alike. Each keeps its best time.
const TURNS: usize = 25;
/// Long enough for any clock, and short enough to fit between two interruptions.
const SHORTEST_TURN: Duration = Duration::from_micros(500);

/// It counts what a design keeps on the heap, and stops one that grows without end.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, 256 << 20);

/// A design, with its type taken out.
pub struct Runner {
    play: fn(&Race) -> Answers,
    weigh: fn(&Race) -> usize,
}

/// How each design did in one race.
pub struct Results {
    pub race: String,
    pub queens: usize,
    pub nanoseconds: [f64; 4],
    pub bytes: [usize; 4],
}

impl Runner {
    pub fn of<D: Design>() -> Self {
        Self {
            play: |race| race.play::<D>(|_| {}),
            weigh: most_bytes::<D>,
        }
    }

    /// The function that gives a wrong answer in this race, if one does.
    pub fn wrong_function(&self, race: &Race) -> Option<&'static str> {
        let (own, right) = ((self.play)(race), race.play::<QueenList>(|_| {}));
        if own.has_queen != right.has_queen {
            return Some("has_queen");
        }
        (own.is_safe != right.is_safe).then_some("is_safe")
    }

    fn nanoseconds_for_a_move(&self, race: &Race) -> f64 {
        let start = Instant::now();
        let mut moves = 0;
        while moves == 0 || start.elapsed() < SHORTEST_TURN {
            black_box((self.play)(black_box(race)));
            moves += GAMES * MOVES;
        }
        start.elapsed().as_nanos() as f64 / moves as f64
    }
}

pub fn run(race: &Race, runners: &[Runner; 4]) -> Results {
    let mut nanoseconds = [f64::INFINITY; 4];
    for _ in 0..TURNS {
        for (best, runner) in nanoseconds.iter_mut().zip(runners) {
            *best = best.min(runner.nanoseconds_for_a_move(race));
        }
    }
    Results {
        race: race.name(),
        queens: race.queens,
        nanoseconds,
        bytes: runners.each_ref().map(|runner| (runner.weigh)(race)),
    }
}

/// The most that a board takes up between two moves: itself, and what it keeps on the heap.
fn most_bytes<D: Design>(race: &Race) -> usize {
    let before = HEAP.allocated();
    let mut most = before;
    race.play::<D>(|_| most = most.max(HEAP.allocated()));
    size_of::<D>() + most - before
}
