//! Number the cells from 0 in row-major order. Day 1 is in cell `first_weekday`, and each
//! later day is one cell on. Dividing by 7 gives the row, and the remainder the column.
//!
//! `print` knows nothing about dates. An empty cell takes as much room as a full one,
//! and that alone indents the first week.

pub type Month = [[Option<usize>; 7]; 6];

pub fn lay_out(first_weekday: usize, days: usize) -> Month {
    let mut month = [[None; 7]; 6];
    for day in 1..=days {
        let cell = first_weekday + day - 1;
        month[cell / 7][cell % 7] = Some(day);
    }
    month
}

pub fn print(month: &Month) -> String {
    let mut text = String::new();
    for week in month {
        let cells = week.map(|cell| match cell {
            Some(day) => format!("{day:2}"),
            None => "  ".to_owned(),
        });
        text += &cells.join(" ");
        text.push('\n');
    }
    text
}
