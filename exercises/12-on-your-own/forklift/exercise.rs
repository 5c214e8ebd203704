//! The forklift that cannot turn left.
//!
//! The input is the map of a warehouse: a rectangle, perhaps with no rows. `#` is a shelf,
//! and `.` is floor. A forklift stands on `S`, facing right. It must get to `E`. Both of those
//! cells are floor too.
//!
//! In one second, it can do one of two things:
//!
//! - drive one cell forwards, but not onto a shelf or off the map;
//! - turn a quarter turn clockwise, and stay on its cell.
//!
//! Return the fewest seconds that it needs, or `None` if it cannot get there. It may arrive
//! facing any way. If there is no `S` or no `E`, return `None`.
//!
//!     S.#.
//!     #..E   gives   Some(8)
//!
//! It drives, turns, drives, turns three times, and drives twice.
//!
//! A warehouse has at most 100 rows and 150 columns.
//!
//! Check it with: cargo test -p exercises --test forklift

pub fn fewest_seconds(input: &str) -> Option<u32> {
    todo!()
}
