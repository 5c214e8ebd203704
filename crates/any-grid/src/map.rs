//! From text to a [`Grid`], and back.

use crate::Grid;

/// The most cells that a map may have, as in 4,000 by 4,000.
pub const MAX_CELLS: usize = 16_000_000;

/// Reads a map whose cells are all among `marks`. An error names the first line that is wrong.
///
/// A byte-order mark, the kind of line ending, and blanks at the end of a line or of the text change nothing.
pub fn read(text: &str, marks: &str) -> Result<Grid<char>, String> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let rows = text.lines().count();
    let first = text.lines().next().unwrap_or("");
    let cols = first.trim_end().chars().count();
    if rows.saturating_mul(cols) > MAX_CELLS {
        return Err(format!(
            "the map is {rows} by {cols}, and the limit is {MAX_CELLS} cells"
        ));
    }

    let marks: Vec<char> = marks.chars().collect();
    let mut map = Grid::new(rows, cols, '.');
    for (row, line) in text.lines().enumerate() {
        let line = line.trim_end();
        check_line(line, row + 1, cols, &marks)?;
        for (col, mark) in line.chars().enumerate() {
            map[(row, col)] = mark;
        }
    }
    Ok(map)
}

fn check_line(line: &str, number: usize, cols: usize, marks: &[char]) -> Result<(), String> {
    for (col, mark) in line.chars().enumerate() {
        if !marks.contains(&mark) {
            let column = col + 1;
            return Err(format!(
                "line {number}, column {column}: {mark:?} is not one of {marks:?}"
            ));
        }
    }
    match line.chars().count() {
        0 => Err(format!("line {number} is blank")),
        length if length == cols => Ok(()),
        length => Err(format!(
            "line {number} has length {length}, but line 1 has length {cols}"
        )),
    }
}

/// Draws `#` for `true` and `.` for `false`.
pub fn draw(flags: &Grid<bool>) -> String {
    flags.map(|&flag| if flag { '#' } else { '.' }).to_string()
}
