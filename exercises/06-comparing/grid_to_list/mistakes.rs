//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::pairs::{any_pair, has_repeats};
use exercise_kit::{Check, Mistake, Mistakes, boards, mistakes};
use queens_board::{SIZE, Square};

use crate::{Grid, Queens, as_a_set, grid};

/// Gives the queens that some wrong code ends up with.
type Convert = fn(&Queens) -> Queens;
type Mark = fn(&Queens) -> Grid;

const EITHER_WAY: Mistakes<Convert> = mistakes![
    /// ends up with no queens at all.
    const NOTHING: Convert = |_| Vec::new();
    /// has rows and columns swapped. A square is at `grid[row][col]`, and is made by
    /// `Square::new(row, col)`.
    const SWAPPED: Convert = |it| boards::transposed(it);
    /// stops after the first queen.
    const FIRST_ONLY: Convert = |it| it.iter().copied().take(1).collect();
    /// stops after eight queens. There can be more than eight.
    const EIGHT_AT_MOST: Convert = |it| it.iter().copied().take(SIZE).collect();
    /// keeps one queen for each row. A row can hold more than one queen.
    const ONE_A_ROW: Convert = |it| only(it, |a| it.iter().all(|b| b.row() != a.row() || a <= b));
    /// leaves out row 8 and column 8. A range such as `0..8` stops before its end.
    const STOPS_SHORT: Convert = |it| only(it, |queen| queen.row().max(queen.col()) < SIZE - 1);
    /// treats the empty squares as the queens.
    const OPPOSITE: Convert = |it| Square::all().filter(|at| !it.contains(at)).collect();
];

pub fn of_grid_to_list(check: Check<Queens, Queens>) -> Check<Queens, Queens> {
    let check = check.mistakes(mistakes![
        /// lists each queen one row too low and one column too far right. `Square::new` counts from
        /// 0, as the grid does.
        const ONE_MORE: Convert = |it| it.iter().filter_map(|it| it.offset(1, 1)).collect();
        /// lists each queen one row too high and one column too far left. `Square::from_numbers`
        /// counts from 1, but the grid counts from 0.
        const ONE_LESS: Convert = |it| it.iter().filter_map(|it| it.offset(-1, -1)).collect();
        /// lists all 64 squares, with a queen or without.
        const EVERYTHING: Convert = |_| Square::all().collect();
    ]);
    let headline = "Your `grid_to_list` does not list the queens of this grid.";
    check
        .mistakes_by(EITHER_WAY, |convert, it| as_a_set(&convert(it)))
        .complaint(move |_, right, got| Mistake::new(headline).comparing_squares(right, got))
        .with(features)
}

pub fn of_list_to_grid(check: Check<Queens, Grid>) -> Check<Queens, Grid> {
    let check = check.mistakes(mistakes![
        /// flips a square each time that it is named. A square named twice is one queen.
        const FLIPS: Mark = |it| grid(&only(it, |a| only(it, |b| a == b).len() % 2 == 1));
        /// keeps only the last queen of the list.
        const LAST_ONLY: Mark = |it| grid(&it[it.len().saturating_sub(1)..]);
        /// adds 1 to the row and the column. `row()` and `col()` are indexes already.
        const ONE_MORE: Mark = |it| shifted(it, |index| index + 1);
        /// takes 1 from the row and the column. `row()` and `col()` are indexes already.
        const ONE_LESS: Mark = |it| shifted(it, |index| index - 1);
    ]);
    check
        .mistakes_by(EITHER_WAY, |convert, it| grid(&convert(it)))
        .complaint(|_, _, _| "Your `list_to_grid` makes the wrong grid from this list.")
        .feature("a square is named twice", |it| has_repeats(it))
        .feature("the list is not in row-major order", |it| !it.is_sorted())
        .with(features)
}

fn features<Output: 'static>(check: Check<Queens, Output>) -> Check<Queens, Output> {
    let share = |of: fn(Square) -> usize| move |it: &Queens| any_pair(it, |a, b| of(a) == of(b));
    let has = |test: fn(&Square) -> bool| move |it: &Queens| it.iter().any(test);
    let is_on_a_first_line = |it: &Square| it.row().min(it.col()) == 0;
    check
        .feature("there is no queen", Vec::is_empty)
        .feature("there are several queens", |it| it.len() > 1)
        .feature("two queens share a row", share(Square::row))
        .feature("two queens share a column", share(Square::col))
        .feature("a queen is in row 8", has(|it| it.row() == SIZE - 1))
        .feature("a queen is in column 8", has(|it| it.col() == SIZE - 1))
        .feature("a queen is in row 1 or column 1", has(is_on_a_first_line))
}

fn only(queens: &[Square], is_kept: impl Fn(&Square) -> bool) -> Queens {
    queens.iter().copied().filter(is_kept).collect()
}

fn shifted(queens: &[Square], shift: fn(usize) -> usize) -> Grid {
    let mut grid = Grid::default();
    for queen in queens {
        grid[shift(queen.row())][shift(queen.col())] = true;
    }
    grid
}
