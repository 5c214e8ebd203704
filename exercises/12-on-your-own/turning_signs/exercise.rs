//! The turning signs.
//!
//! The input is the map of a park, then one blank line, then a line for each visitor.
//! The map is a rectangle. Every cell has a sign that points `^`, `>`, `v` or `<`.
//! A visitor's line is the `row,column` where they start. Both count from 1.
//!
//! A visitor takes one step in the direction of the sign on their cell. That sign then turns
//! a quarter turn clockwise. This goes on until a step takes them off the map, which always
//! happens in the end. The next visitor then starts, and finds the signs as they were left.
//!
//! Return the number of steps that each visitor takes, the last step included.
//!
//!     >v<
//!     ^<^
//!                 gives   [9, 4]
//!     1,1
//!     2,2
//!
//! The first visitor goes through 1,1  1,2  2,2  2,1  1,1  2,1  2,2  1,2  1,1 and leaves.
//!
//! A park has at most 30 rows, 30 columns and 20 visitors. An empty input has no visitors.
//!
//! Check it with: cargo test -p exercises --test turning_signs

pub fn walks(input: &str) -> Vec<usize> {
    todo!()
}
