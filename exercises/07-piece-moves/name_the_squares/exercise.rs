//! Name every square, and colour it.
//!
//! Rows and columns count from 0, with row 0 at the top. For example:
//!
//!     names()[0][0] is "a8", a light square
//!     names()[7][0] is "a1", a dark square
//!     names()[4][3] is "d4", a dark square
//!
//! `format!("{}{}", 'd', 4)` makes the `String` "d4".
//!
//! Work it out from the indexes, with `%` in one test of colour and `&` in the other.
//! Use no `Square::name` or `Square::is_dark`.
//!
//! Check it with: cargo test -p exercises --test name_the_squares

use queens_board::SIZE;

/// The name of every square.
pub fn names() -> [[String; SIZE]; SIZE] {
    // 64 empty strings. Add `mut` when you are ready to fill them in.
    let names: [[String; SIZE]; SIZE] = Default::default();
    names
}

/// Is this square dark? Use `%`.
pub fn is_dark_by_remainder(row: usize, col: usize) -> bool {
    todo!("find the colour of row {row}, column {col} with %")
}

/// Is this square dark? Use `&`.
pub fn is_dark_by_bit(row: usize, col: usize) -> bool {
    todo!("find the colour of row {row}, column {col} with &")
}
