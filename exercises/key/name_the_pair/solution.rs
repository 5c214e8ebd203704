//! The two grid designs meet squares in their order along a line, so the pair they find
//! has nothing between. They only have to keep what they used to throw away.
//!
//! The list looks easiest, since it has both queens already. But it knows nothing of what
//! lies between them. Sorting fixes that: row-major order runs along every line, so of the
//! later queens that `first` attacks, the earliest is the nearest on her line.

use crate::given::{attack, lines};
use queens_board::{Board, Direction, Square};

pub type Pair = (Square, Square);

pub fn queen_by_queen(board: &Board) -> Option<Pair> {
    for queen in board.queens() {
        for way in Direction::ALL {
            if let Some(other) = queen.ray(way).find(|&square| board[square]) {
                return Some((queen, other));
            }
        }
    }
    None
}

pub fn line_by_line(board: &Board) -> Option<Pair> {
    for line in lines() {
        let mut queens = line.filter(|&square| board[square]);
        if let (Some(first), Some(second)) = (queens.next(), queens.next()) {
            return Some((first, second));
        }
    }
    None
}

pub fn queen_position(queens: &[Square]) -> Option<Pair> {
    let mut queens = queens.to_vec();
    queens.sort();
    for first in 0..queens.len() {
        for second in first + 1..queens.len() {
            if attack(queens[first], queens[second]) {
                return Some((queens[first], queens[second]));
            }
        }
    }
    None
}
