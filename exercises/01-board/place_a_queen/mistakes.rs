//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, Mistakes, boards, mistakes};
use queens_board::{Board, SIZE};

use crate::{Grid, Place, Placing, after};

type FlatIndex = fn(usize, usize) -> usize;

const OF_ANY_SHAPE: Mistakes<Place> = mistakes![
    /// changes nothing. `let` makes a copy of an array, and to change a copy leaves the board as it
    /// was.
    const CHANGES_A_COPY: Place = |_, _, _| {};
    /// swaps the row and the column. The row chooses a group of eight squares, and the column one
    /// of those.
    const SWAPPED: Place = |grid, row, col| grid[col][row] = true;
    /// takes 1 from the row and the column. Here they are indexes already.
    const ONE_LESS: Place = |grid, row, col| grid[row - 1][col - 1] = true;
    /// adds 1 to the row and the column. Here they are indexes already.
    const ONE_MORE: Place = |grid, row, col| grid[row + 1][col + 1] = true;
    /// flips the square. If a queen is there already, she should stay.
    const FLIPS: Place = |grid, row, col| grid[row][col] ^= true;
    /// empties the board first. The other squares stay as they were.
    const NEW_BOARD: Place = |grid, row, col| {
        *grid = Grid::default();
        grid[row][col] = true;
    };
    /// replaces the whole row. Its other squares stay as they were.
    const NEW_ROW: Place = |grid, row, col| grid[row] = std::array::from_fn(|it| it == col);
];

const OF_THE_INDEX: Mistakes<FlatIndex> = mistakes![
    /// counts seven squares in a row. Each whole row has eight.
    const ROWS_OF_SEVEN: FlatIndex = |row, col| row * 7 + col;
    /// adds the row to the column. Each whole row before the square has eight squares in it.
    const SUM: FlatIndex = |row, col| row + col;
    /// multiplies the row by the column. Count the squares before this one: some whole rows, and
    /// part of a row.
    const PRODUCT: FlatIndex = |row, col| row * col;
    /// goes one square too far. The first square has index 0.
    const OFF_BY_ONE: FlatIndex = |row, col| row * SIZE + col + 1;
];

pub fn of_placing(name: &'static str, check: Check<Placing, Grid>) -> Check<Placing, Grid> {
    let has_index = |index| move |(new, _): &Placing| new.row() == index || new.col() == index;
    check
        .mistakes_by(OF_ANY_SHAPE, after)
        .complaint(move |(new, _), &right, &got| {
            let [right, got] = [right, got].map(|grid| boards::queens(&Board::from(grid)));
            let task = format!("should put a queen on {new}, and change nothing else");
            Mistake::new(format!("Your `{name}` {task}.")).comparing_squares(&right, &got)
        })
        .feature("the board has a queen already", |(_, old)| !old.is_empty())
        .feature("the square has a queen already", |it| it.1.contains(&it.0))
        .feature("`row` is more than 0", |(new, _)| new.row() > 0)
        .feature("`row` or `col` is 0", has_index(0))
        .feature("`row` or `col` is 7", has_index(SIZE - 1))
}

pub fn of_the_flat_index(check: Check<Placing, Grid>) -> Check<Placing, Grid> {
    check.mistakes_by(OF_THE_INDEX, |index, placing| {
        let place = |grid: &mut Grid, row, col| grid.as_flattened_mut()[index(row, col)] = true;
        after(place, placing)
    })
}
