//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Mistake, Mistakes, mistakes};
use queens_board::Direction::{self, East, West};
use queens_board::Square;

use crate::rays;

type List = fn(&Square) -> Vec<Square>;

pub const OF_HER_ROW: Mistakes<List> = mistakes![
    /// starts each ray on the queen's own square. `line` does that, and `ray` does not.
    const LINES: List = |queen| queen.line(West).chain(queen.line(East)).collect();
    /// goes east first. `a.chain(b)` gives the items of `a` first.
    const EAST_FIRST: List = |queen| rays(queen, &[East, West]);
    /// goes only west.
    const WEST_ONLY: List = |queen| rays(queen, &[West]);
    /// goes only east.
    const EAST_ONLY: List = |queen| rays(queen, &[East]);
];

pub const OF_EVERY_RAY: Mistakes<List> = mistakes![
    /// starts each ray on the queen's own square. `line` does that, and `ray` does not.
    const LINES: List = |it| Vec::from_iter(Direction::ALL.iter().flat_map(|&way| it.line(way)));
    /// takes only the first square of each ray. The closure of `flat_map` can give the whole ray.
    const STEPS: List = |it| Vec::from_iter(Direction::ALL.iter().flat_map(|&way| it.step(way)));
];

pub fn difference(function: &str, right: &[Square], got: &[Square]) -> Mistake {
    let fault = match right.len() == got.len() && right.iter().all(|it| got.contains(it)) {
        true => "has the right squares, but not in the order of the loops",
        false => "does not give the squares that the loops do",
    };
    Mistake::new(format!("Your `{function}` {fault}.")).comparing_squares(right, got)
}
