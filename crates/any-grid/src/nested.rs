//! The first design: a `Vec` for each row.

// ANCHOR: read
/// The rows of a map, or the number of the first line that has the wrong length.
pub fn read(text: &str) -> Result<Vec<Vec<char>>, usize> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (index, line) in text.trim_end().lines().enumerate() {
        rows.push(line.chars().collect());
        if rows[index].len() != rows[0].len() {
            return Err(index + 1);
        }
    }
    Ok(rows)
}
// ANCHOR_END: read
