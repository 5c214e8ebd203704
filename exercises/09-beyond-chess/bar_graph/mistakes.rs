//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::grid::{Grid, Rows, Values, bars, cells, inked, lines, tallest};

type Graph = fn(&Values) -> Grid;
type Print = fn(&Rows) -> Rows;

pub fn of_graph(check: Check<Values, Grid>) -> Check<Values, Grid> {
    let check = check.mistakes(mistakes![
        /// lets the bars hang from the top. Row 0 is the top, so a bar covers the last rows.
        const HANGING: Graph = |it| bars(it).into_iter().rev().collect();
        /// draws only the tip of each bar. A bar fills every cell from there to the bottom row.
        const ONLY_THE_TIPS: Graph = |it| inked(it, tallest(it), |value, level| value == level);
        /// draws each bar one cell too short.
        const TOO_SHORT: Graph = |it| inked(it, tallest(it), |value, level| value > level);
        /// draws each bar one cell too tall, where there is room.
        const TOO_TALL: Graph = |it| inked(it, tallest(it), |value, level| value + 1 >= level);
        /// draws no bars on the grid.
        const NO_BARS: Graph = |it| inked(it, tallest(it), |_, _| false);
        /// has a spare row at the top. The grid has as many rows as the largest value.
        const SPARE_ROW: Graph = |it| with_height(it, tallest(it) + 1);
        /// makes a row even when there is nothing to draw. With no values, or only zeros, the grid
        /// has no rows.
        const ALWAYS_A_ROW: Graph = |it| with_height(it, tallest(it).max(1));
        /// lays the bars on their sides, a row for each value. Each value has a column.
        const SIDEWAYS: Graph = |it| {
            let row = |&value: &usize| [vec!['#'; value], vec!['.'; tallest(it) - value]].concat();
            it.iter().map(row).collect()
        };
        /// leaves out the values that are 0. Each still has a column.
        const NO_ZEROS: Graph = |it| bars(&Vec::from_iter(it.iter().copied().filter(|&n| n > 0)));
        /// fills the other cells with spaces. They are '.'.
        const SPACES: Graph = |it| cells(&each(&lines(&bars(it)), |row| row.replace('.', " ")));
        /// unwraps the largest value, and so panics when there is none. With no values, the height is 0.
        const UNWRAPS: Graph = |it| with_height(it, *it.iter().max().unwrap());
    ]);
    let is_low = |it: &Values, value: Option<&usize>| value.is_some_and(|&n| n < tallest(it));
    check
        .complaint(|it, right, got| complain(it.len(), right.len(), got))
        .feature("there are no values", |it| it.is_empty())
        .feature("no value is above 0", |it| tallest(it) == 0)
        .feature("a value is 0", |it| it.contains(&0))
        .feature("the first value is not the largest", move |it| {
            is_low(it, it.first())
        })
        .feature("the last value is not the largest", move |it| {
            is_low(it, it.last())
        })
        .feature("a value is above 8", |it| tallest(it) > 8)
        .feature("there are more than eight values", |it| it.len() > 8)
}

fn complain(width: usize, height: usize, got: &Grid) -> String {
    let rows = got.len();
    if rows != height {
        format!("The number of rows in your grid is {rows}, and should be {height}.")
    } else if let Some(length) = got.iter().map(Vec::len).find(|&it| it != width) {
        format!("A row of your grid has a length of {length}, and should have {width}.")
    } else {
        "Your grid has the right shape, but the wrong cells.".to_owned()
    }
}

pub fn of_print(check: Check<Rows, Rows>) -> Check<Rows, Rows> {
    let check = check.mistakes(mistakes![
        /// writes the rows from the bottom up. Row 0 comes first: write them from the top.
        const UPWARDS: Print = |it| it.iter().rev().cloned().collect();
        /// never ends a line. Each row needs a newline after it.
        const NO_NEWLINES: Print = |it| it.concat().lines().map(str::to_owned).collect();
        /// ends a line after every cell. A newline follows a whole row.
        const A_LINE_A_CELL: Print = |it| it.concat().chars().map(String::from).collect();
        /// returns no text. Build a `String` and return it: `println!` only writes to the screen.
        const NO_TEXT: Print = |_| Vec::new();
        /// writes '.' for every character but '#'. It must print any grid, so copy each cell as it is.
        const ONLY_HASHES: Print = |it| each(it, |row| row.replace(|cell| cell != '#', "."));
        /// drops the rows that have no '#'. It must print any grid, with a line for each row.
        const DROPS_ROWS: Print = |it| it.iter().filter(|row| row.contains('#')).cloned().collect();
        /// writes a space after every cell. The cells of a row touch.
        const SPACED: Print = |it| each(it, |row| row.chars().flat_map(|it| [it, ' ']).collect());
        /// writes a blank line for a grid with no rows. No rows make no lines.
        const BLANK_LINE: Print = |it| it.join("\n").split('\n').map(str::to_owned).collect();
    ]);
    check
        .complaint(|_, _, _| "Your `print` returns the wrong text for this grid.")
        .feature("the grid has no rows", |it| it.is_empty())
        .feature("a row has no '#'", |it| {
            it.iter().any(|row| !row.contains('#'))
        })
        .feature("a cell is neither '#' nor '.'", |it| {
            it.concat().contains(|cell| !"#.".contains(cell))
        })
        .feature("the grid is not square", |it| {
            cells(it).iter().any(|row| row.len() != it.len())
        })
}

fn with_height(values: &[usize], height: usize) -> Grid {
    inked(values, height, |value, level| value >= level)
}

fn each(rows: &[String], change: fn(&str) -> String) -> Rows {
    rows.iter().map(|row| change(row)).collect()
}
