//! Each row is pushed before it is compared with row 0, so row 0 always exists, and the
//! first line needs no code of its own. With no lines, the loop never runs.

pub fn read_map(text: &str) -> Result<Vec<Vec<char>>, usize> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (index, line) in text.trim_end().lines().enumerate() {
        rows.push(line.chars().collect());
        if rows[index].len() != rows[0].len() {
            return Err(index + 1);
        }
    }
    Ok(rows)
}
