//! Dry grass.
//!
//! The input is the map of a garden: a rectangle, perhaps with no rows.
//!
//!     .        grass
//!     #        a wall
//!     0 to 9   a sprinkler
//!
//! A sprinkler waters the cells straight above it, below it, to its left and to its right,
//! as far as its digit says: a 2 reaches two cells each way. Water stops at a wall. It passes
//! over other sprinklers, whose cells count in the distance.
//!
//! Return the number of grass cells that stay dry. Here they are marked `d`, and there are 8.
//!
//!     ......      d.ddd.
//!     .2.#.1      .2.#.1
//!     ......      d.ddd.
//!
//! A garden has at most 100 rows and 100 columns.
//!
//! Check it with: cargo test -p exercises --test sprinklers

pub fn dry_cells(input: &str) -> usize {
    todo!()
}
