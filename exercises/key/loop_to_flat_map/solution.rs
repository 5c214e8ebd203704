//! One loop after another is `chain`. One loop inside another is `flat_map`: the outer
//! loop starts the chain, and the closure gives what the inner loop went through.
//!
//! A ray that starts at the edge is empty. Both methods accept that: it adds no items.

use queens_board::{Direction, Square};

pub fn along_her_row(queen: Square) -> Vec<Square> {
    queen
        .ray(Direction::West)
        .chain(queen.ray(Direction::East))
        .collect()
}

pub fn along_every_ray(queen: Square) -> Vec<Square> {
    Direction::ALL
        .into_iter()
        .flat_map(|way| queen.ray(way))
        .collect()
}
