//! Half the search
//!
//! `search(col)` counts the solutions whose top queen is in column `col`, from 0.
//! It is slow, so `count` calls it for half of the columns and gets the rest by
//! reflection. On a chessboard that works:
//!
//!     size 8:  2 * (4 + 8 + 16 + 18)  ->  92
//!
//! On some other boards the total is wrong. Find out which, and fix it. Never
//! search both a column and its reflection, or the same column twice.
//!
//! Check it with: cargo test -p exercises --test half_the_search

/// `impl Fn(usize) -> u64` is any function or closure from a `usize` to a `u64`.
pub fn count(size: usize, search: impl Fn(usize) -> u64) -> u64 {
    let mut solutions = 0;
    for col in 0..size / 2 {
        solutions += 2 * search(col);
    }
    solutions
}
