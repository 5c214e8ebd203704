//! You could ask each square whether it sees a queen. It is less work to let each queen
//! mark the squares that she sees.
//!
//! A ray leaves out the square it starts from, so a queen never marks herself. It need
//! not stop at another queen: she attacks the rest of that line anyway.
//!
//! The map answers the old question too. A board is safe when every queen stands on a 0.

use queens_board::{Board, Direction, SIZE, Square};

pub fn threat_map(board: &Board) -> [[u8; SIZE]; SIZE] {
    let mut map = [[0; SIZE]; SIZE];
    for queen in Square::all().filter(|&square| board[square]) {
        for way in Direction::ALL {
            for square in queen.ray(way) {
                map[square.row()][square.col()] = 1;
            }
        }
    }
    map
}
