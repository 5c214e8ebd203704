//! From two loops to one chain.
//!
//! Above each function are two loops that do its job. Write one function with `chain`,
//! and the other with `flat_map`: the shape of the loops says which. Use no `for` or
//! `while`. Each must give the same list as its loops, in the same order.
//!
//! `queen.ray(way)` is an iterator of squares, and `Direction::ALL` is an array.
//! For a queen on [1,3], `along_her_row` gives [1,2] [1,1] [1,4] [1,5] [1,6] [1,7] [1,8].
//!
//! Do not call `queen.reach()`.
//!
//! Check it with: cargo test -p exercises --test loop_to_flat_map

use queens_board::{Direction, Square};

// let mut squares = Vec::new();
// for square in queen.ray(Direction::West) {
//     squares.push(square);
// }
// for square in queen.ray(Direction::East) {
//     squares.push(square);
// }
// squares
pub fn along_her_row(queen: Square) -> Vec<Square> {
    todo!("join the two rays")
}

// let mut squares = Vec::new();
// for way in Direction::ALL {
//     for square in queen.ray(way) {
//         squares.push(square);
//     }
// }
// squares
pub fn along_every_ray(queen: Square) -> Vec<Square> {
    todo!("turn each direction into the squares of its ray")
}
