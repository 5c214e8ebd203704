//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise::Grid;
use exercise_kit::common::QUEENS;
use exercise_kit::{Cases, Round, boards, show};
use queens_board::{Board, Square};

type Queens = Vec<Square>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![listing(), marking()]);
}

fn listing() -> Round {
    let lists = Vec::from_iter(boards::sample().iter().map(boards::queens));
    let answer = |queens: &Queens| boards::sorted(exercise::grid_to_list(&grid(queens)));
    Cases::new("grids", lists, |queens| show::queens(queens))
        .check("grid_to_list", answer, |queens| as_a_set(queens))
        .typed_like("3,6 5,4", QUEENS)
        .drawn(|list| show::list(list))
        .with(mistakes::of_grid_to_list)
        .done()
}

fn marking() -> Round {
    let mut lists = boards::shuffled(&boards::sample());
    lists.extend(["3,6 3,6", "3,6 5,4 3,6", "8,8 1,1 1,1 1,1 4,2"].map(boards::squares));
    lists.push(boards::squares(&format!("{} 5,4", "3,6 ".repeat(8))));
    lists.sort_by_key(Vec::len);
    let draw = |list: &Queens| format!("  The list: {}", show::list(list));
    let answer = |list: &Queens| exercise::list_to_grid(list);
    Cases::new("lists", lists, draw)
        .check("list_to_grid", answer, |list| grid(list))
        .typed_like("3,6 5,4", QUEENS)
        .drawn(|&grid| show::board(&Board::from(grid)))
        .with(mistakes::of_list_to_grid)
        .done()
}

fn grid(queens: &[Square]) -> Grid {
    let mut grid = Grid::default();
    queens.iter().for_each(|it| grid[it.row()][it.col()] = true);
    grid
}

fn as_a_set(queens: &[Square]) -> Queens {
    Square::all().filter(|it| queens.contains(it)).collect()
}
