//! The right graph, and grids as text.

pub type Values = Vec<usize>;
pub type Grid = Vec<Vec<char>>;
pub type Rows = Vec<String>;

pub fn tallest(values: &[usize]) -> usize {
    values.iter().copied().fold(0, usize::max)
}

pub fn bars(values: &[usize]) -> Grid {
    inked(values, tallest(values), |value, level| value >= level)
}

/// The bottom row is level 1.
pub fn inked(values: &[usize], height: usize, is_ink: fn(usize, usize) -> bool) -> Grid {
    let cell = |value, level| if is_ink(value, level) { '#' } else { '.' };
    let row = |level| values.iter().map(|&value| cell(value, level)).collect();
    (1..=height).rev().map(row).collect()
}

pub fn lines(grid: &Grid) -> Rows {
    grid.iter().map(String::from_iter).collect()
}

pub fn cells(rows: &[String]) -> Grid {
    rows.iter().map(|row| row.chars().collect()).collect()
}

pub fn draw(rows: &[String]) -> String {
    match rows {
        [] => "  (no rows)".to_owned(),
        _ => exercise_kit::show::text(&(rows.join("\n") + "\n")),
    }
}

/// Why these typed rows are not a grid.
pub fn fault(rows: &[String]) -> Option<&'static str> {
    if rows.iter().any(|row| row.parse::<f64>().is_ok()) {
        Some("a row may not be a number, which would be taken for a value")
    } else if rows.concat().contains(char::is_control) {
        Some("a cell may not hold a newline or another control character")
    } else {
        let is_ragged = cells(rows).windows(2).any(|it| it[0].len() != it[1].len());
        is_ragged.then_some("the rows of a grid all have one length")
    }
}
