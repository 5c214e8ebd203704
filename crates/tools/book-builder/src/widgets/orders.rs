//! Where each design looks when nothing stops it, found by watching it work on safe boards.

use itertools::Itertools;
use queen_position::QueenList;
use queens_board::{Board, Direction, SIZE, Square, Watch};
use serde_json::{Value, json};

use crate::squares::place;

/// The `Orders` of `book/theme/scripts/data.js`.
pub fn orders() -> Value {
    let scan = Board::empty().watch(queen_by_queen::is_safe).looks;
    let rays = |is_safe| Vec::from_iter(Square::all().map(|queen| rays(is_safe, queen)));
    // In the whole list, a queen's place is that of her square.
    let list = |length| QueenList::from_iter(Square::all().take(length));
    let is_compared =
        |&length: &usize| !list(length).watch(queen_position::is_safe).looks.is_empty();
    json!({
        "scan": scan.into_iter().map(place).collect_vec(),
        "rays": rays(queen_by_queen::is_safe),
        "shyRays": rays(queen_by_queen::mistakes::shy_of_the_edge),
        "lines": lines(line_by_line::is_safe),
        "lostLines": lines(line_by_line::mistakes::lost_diagonals),
        "pairs": list(SIZE * SIZE).pairs().map(|(a, b)| [place(a), place(b)]).collect_vec(),
        "longestCompared": (0..=SIZE * SIZE).rfind(is_compared),
    })
}

fn walk(way: Direction, squares: impl Iterator<Item = Square>) -> Value {
    json!({ "way": way.to_string(), "squares": squares.map(place).collect_vec() })
}

/// The looks that a lone queen adds to the scan, which come straight after the look at her.
fn rays(is_safe: fn(&Board) -> bool, queen: Square) -> Value {
    let looks = Board::from_iter([queen]).watch(is_safe).looks;
    let added = &looks[place(queen) + 1..][..looks.len() - SIZE * SIZE];
    let rays = added.chunk_by(|&a, &b| queen.direction_to(a) == queen.direction_to(b));
    let as_walk = |ray: &[Square]| Some(walk(queen.direction_to(ray[0])?, ray.iter().copied()));
    rays.filter_map(as_walk).collect()
}

/// Cuts the looks at an empty board into lines. The bug moves where a line starts, not its direction.
fn lines(is_safe: fn(&Board) -> bool) -> Value {
    let mut looks = Board::empty().watch(is_safe).looks.into_iter().peekable();
    let walks = line_by_line::lines().map_while(|line| {
        let length = looks.peek()?.line(line.way()).count();
        Some(walk(line.way(), looks.by_ref().take(length)))
    });
    walks.collect()
}
