//! Lay out a month.
//!
//! A month has a row for each week and a column for each weekday: Monday is 0, Sunday is 6.
//! Make `lay_out` put day 1 in the top row, in the column `first_weekday`, and the other
//! days after it in row-major order. Cells with no day hold `None`.
//!
//! Make `print` write a line for each week. A cell is two characters wide, with its number
//! on the right, and one space goes between cells. `lay_out(4, 30)` starts like this:
//!
//!     |             1  2  3|      The bars show the ends of the lines; do not print them.
//!     | 4  5  6  7  8  9 10|      `format!("{day:2}")` pads a number to two characters.
//!
//! Spaces at the end of a line, and blank lines at the end, do not matter.
//!
//! Check it with: cargo test -p exercises --test month_grid

pub type Month = [[Option<usize>; 7]; 6];

pub fn lay_out(first_weekday: usize, days: usize) -> Month {
    todo!("put each day in its cell")
}

pub fn print(month: &Month) -> String {
    todo!("write a line for each week")
}
