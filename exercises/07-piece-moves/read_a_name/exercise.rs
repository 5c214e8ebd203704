//! These functions translate between a square's name and its (row, column),
//! counted from 0 with row 0 at the top. They have five bugs. Fix them.
//!
//!     by_table("a3") and by_code("a3") should be Some((5, 0))
//!     by_table("z9") and by_code("a10") should be None
//!     name_of(5, 0) should be "a3"
//!
//! Capital letters are not tested: accept them or refuse them, as you like.
//!
//! Use no `Square::from_name` or `Square::name`, and keep `by_table` and `by_code`
//! apart.
//!
//! Check it with: cargo test -p exercises --test read_a_name

const FILES: &str = "abcdefgh";
const RANKS: &str = "12345678";

/// Finds the indexes by searching two tables.
pub fn by_table(name: &str) -> Option<(usize, usize)> {
    let (file, rank) = split(name)?;
    Some((RANKS.find(rank)?, FILES.find(file)?))
}

/// Finds the indexes by subtracting character codes.
pub fn by_code(name: &str) -> Option<(usize, usize)> {
    let (file, rank) = split(name)?;
    Some((file as usize - 'a' as usize, '8' as usize - rank as usize))
}

/// The name of the square at these indexes, which are both below 8.
pub fn name_of(row: usize, col: usize) -> String {
    let file = (b'a' + col as u8) as char;
    format!("{}{file}", 8 - row)
}

fn split(name: &str) -> Option<(char, char)> {
    let characters: Vec<char> = name.chars().collect();
    if characters.len() < 2 {
        return None;
    }
    Some((characters[0], characters[1]))
}
