//! Rotate the board.
//!
//! A board is a permutation: `columns[row]` is that row's column, from 0 to 7.
//! `mirror` reflects it, swapping left and right. `turn` rotates it 90 degrees clockwise, so
//! the top row becomes the rightmost column. `family_size` gives the size of its equivalence
//! class: the different boards that rotations and reflections can make, itself included.
//!
//!     the board   [0, 4, 7, 5, 2, 6, 1, 3]    has a queen in the top left corner.
//!     reflected   [7, 3, 0, 2, 5, 1, 6, 4]
//!     rotated     [7, 1, 3, 0, 6, 4, 2, 5]    Its class has 8 members.
//!
//! Check it with: cargo test -p exercises --test turn_the_board

use queens_board::SIZE;

pub fn mirror(columns: &[usize]) -> Vec<usize> {
    todo!("swap left and right")
}

pub fn turn(columns: &[usize]) -> Vec<usize> {
    todo!("turn a quarter clockwise")
}

pub fn family_size(columns: &[usize]) -> usize {
    todo!("count the different boards")
}
