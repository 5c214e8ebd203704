//! The highest in each column.
//!
//! The text is a map of heights, with one digit for each cell. All its lines are equally
//! long, and it may have none. Return the greatest height in each column, from the left.
//!
//!     3041
//!     1526   gives   [3, 5, 4, 6]
//!
//! Check it with: cargo test -p exercises --test column_peaks

pub fn column_peaks(text: &str) -> Vec<u32> {
    todo!("keep the highest so far for each column")
}
