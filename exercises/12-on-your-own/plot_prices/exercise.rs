//! The price of a plot.
//!
//! The input is a map of some land, then one blank line, then a line for each plot.
//! The map is a rectangle of digits. Each digit is the price of one cell.
//!
//! A plot is a rectangle on the map, written `top,left bottom,right`. These are its first and
//! last cells, as `row,column`. Both count from 1, and both cells belong to the plot.
//!
//! Return the price of each plot, which is the sum of its cells.
//!
//!     3041
//!     1526
//!     9000
//!                  gives   [11, 9, 31]
//!     1,2 2,3
//!     3,1 3,1
//!     1,1 3,4
//!
//! An empty input has no plots. One test has a map of 150 rows and 1,000 columns, and 50,000
//! plots that each cover most of it.
//!
//! Check it with: cargo test -p exercises --test plot_prices

pub fn prices(input: &str) -> Vec<u64> {
    todo!()
}
