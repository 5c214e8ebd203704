//! A quarter turn.
//!
//! Return the map as it looks after a quarter turn clockwise.
//!
//!     abc           da
//!     def   gives   eb
//!                   fc
//!
//! The map is a rectangle. One with no rows gives one with no rows.
//!
//! Check it with: cargo test -p exercises --test turn_map

pub fn clockwise(map: &[Vec<char>]) -> Vec<Vec<char>> {
    todo!("make a grid of the new shape")
}
