//! Name the pair.
//!
//! Each design notices an attack. Make it return two queens that attack with no
//! queen between them: any such pair, in either order. A safe board gives `None`.
//! Change as much as you need, and notice which design needs most.
//!
//!     [1,1] [1,8] [1,4]  ->  [1,1] and [1,4], or [1,4] and [1,8]
//!
//! `board.queens()` iterates over the queens. Here each of `lines()` is itself an
//! iterator of squares, and `attack` is chapter 5's pair test.
//!
//! No function may call another of the three, or the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test name_the_pair

use crate::given::{attack, lines};
use queens_board::{Board, Direction, Square};

pub type Pair = (Square, Square);

pub fn queen_by_queen(board: &Board) -> Option<Pair> {
    for queen in board.queens() {
        for way in Direction::ALL {
            if queen.ray(way).any(|square| board[square]) {
                todo!("name the queen that she sees");
            }
        }
    }
    None
}

pub fn line_by_line(board: &Board) -> Option<Pair> {
    for line in lines() {
        if line.filter(|&square| board[square]).nth(1).is_some() {
            todo!("name two queens of this line");
        }
    }
    None
}

/// The squares are all different, and in no special order.
pub fn queen_position(queens: &[Square]) -> Option<Pair> {
    for first in 0..queens.len() {
        for second in first + 1..queens.len() {
            if attack(queens[first], queens[second]) {
                todo!("name a pair with nothing between them");
            }
        }
    }
    None
}
