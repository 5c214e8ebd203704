//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Check, Round, boards, show};
use queens_board::{Board, SIZE, Square};

type Grid = [[bool; SIZE]; SIZE];
type Place = fn(&mut Grid, usize, usize);
/// The square for the new queen, and the queens that are there already.
type Placing = (Square, Vec<Square>);

const RIGHT: Place = |grid, row, col| grid[row][col] = true;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![in_grid(), in_flat(), in_rows()]);
}

fn in_grid() -> Round {
    placings("place_in_grid", exercise::place_in_grid).done()
}

fn in_flat() -> Round {
    let check = placings("place_in_flat", |grid, row, col| {
        let flat = grid.as_flattened_mut().try_into().expect("64 squares");
        exercise::place_in_flat(flat, row, col);
    });
    check.with(mistakes::of_the_flat_index).done()
}

fn in_rows() -> Round {
    let check = placings("place_in_rows", |grid, row, col| {
        let mut rows = grid.map(|squares| exercise::Row { squares });
        exercise::place_in_rows(&mut rows, row, col);
        *grid = rows.map(|row| row.squares);
    });
    check.done()
}

/// Each square on an empty board, on boards with a queen, and on a full board.
fn placings(name: &'static str, answer: Place) -> Check<Placing, Grid> {
    let mut cases = Vec::from_iter(Square::all().map(|new| (new, Vec::new())));
    cases.extend(Square::all().map(|new| (new, vec![new])));
    for old in boards::squares("1,2 8,8") {
        cases.extend(Square::all().map(|new| (new, vec![old])));
    }
    cases.extend(Square::all().map(|new| (new, Square::all().filter(|&it| it != new).collect())));
    let draw = move |(new, old): &Placing| {
        let call = format!("{name}(board, {}, {})", new.row(), new.col());
        show::captioned(&show::queens(old), &call)
    };
    let meaning = "the square, as people count, then any queens that are there already";
    Cases::new("placings", cases, draw)
        .check(name, move |it| after(answer, it), |it| after(RIGHT, it))
        .typed_like("2,1", meaning)
        .drawn(|&grid| show::board(&Board::from(grid)))
        .with(|check| mistakes::of_placing(name, check))
}

fn after(place: impl Fn(&mut Grid, usize, usize), (new, old): &Placing) -> Grid {
    let mut grid = Grid::default();
    old.iter().for_each(|it| grid[it.row()][it.col()] = true);
    place(&mut grid, new.row(), new.col());
    grid
}
