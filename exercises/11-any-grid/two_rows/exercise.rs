//! Two rows at once.
//!
//! `pour` empties each tank of row `from` into the tank of row `to` in the same column.
//! Both rows exist. If they are the same row, nothing changes. From row 0 to row 1:
//!
//!     1 2 3   becomes   0 0 0
//!     4 0 1             5 2 4
//!
//! `subtract_top` takes the top row away from every row, the top row included.
//! A grid with no rows stays as it is.
//!
//!     1 2 3   becomes   0  0  0
//!     4 0 1             3 -2 -2
//!
//! Try each with `iter_mut` and `zip` first, and read what the compiler says. Then find a
//! way that it accepts. You do not need to clone the whole grid.
//!
//! Check it with: cargo test -p exercises --test two_rows

pub fn pour(tanks: &mut [Vec<i32>], from: usize, to: usize) {
    todo!("change two rows")
}

pub fn subtract_top(grid: &mut [Vec<i32>]) {
    todo!("read one row, and change them all")
}
