//! From text to rows.
//!
//! Write `read_map`. Each line of the text is a row, and each character is a cell.
//! Blank lines at the end are not rows. A text with no lines is a map with no rows.
//!
//! Every row must have as many cells as the first. If one does not, return the number
//! of the first such line. People count lines from 1.
//!
//!     "#..\n.#.\n"   gives   Ok(vec![vec!['#', '.', '.'], vec!['.', '#', '.']])
//!     "#..\n.#\n"    gives   Err(2)
//!
//! Check it with: cargo test -p exercises --test read_map

pub fn read_map(text: &str) -> Result<Vec<Vec<char>>, usize> {
    todo!("make a row from each line")
}
