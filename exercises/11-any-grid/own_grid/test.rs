//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::{Grid, Pos};
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide(2, 3)]
#[case::tall(4, 2)]
#[case::one_row(1, 4)]
#[case::one_column(3, 1)]
#[case::no_rows(0, 5)]
fn cells_are_in_row_major_order(#[case] rows: usize, #[case] cols: usize) {
    println!("The grid is {rows} by {cols}. Each cell is given its own position, as text.");
    let mut grid = Grid::new(rows, cols, String::from("new"));
    assert_eq!(
        (grid.rows(), grid.cols()),
        (rows, cols),
        "`rows` and `cols`"
    );
    let mut written = Vec::new();
    for pos in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        assert_eq!(grid[pos], "new", "reading {pos:?}");
        grid[pos] = format!("{pos:?}");
        assert_eq!(grid.get(pos), Some(&format!("{pos:?}")), "`get({pos:?})`");
        written.push(grid[pos].clone());
    }
    assert_eq!(grid.cells(), written, "left is your `cells`");
    for pos in [(0, cols), (rows, 0), (usize::MAX, 0)] {
        assert_eq!(grid.get(pos), None, "{pos:?} is off the grid");
    }
}

#[rstest]
fn panics_on_an_index_off_the_grid(#[values((0, 3), (2, 0))] pos: Pos) {
    let grid = || Grid::new(2, 3, '.');
    assert_eq!(grid()[(1, 2)], '.');
    let read = std::panic::catch_unwind(|| grid()[pos]);
    let write = std::panic::catch_unwind(|| grid()[pos] = '#');
    assert!(
        read.is_err() && write.is_err(),
        "reading or writing {pos:?} of 2 by 3 did not panic"
    );
}

#[rstest]
#[case::top_right((0, 3), vec![(1, 3), (0, 2), (2, 1)])]
#[case::bottom_left((2, 0), vec![(1, 0), (2, 1)])]
#[case::inside((1, 2), vec![(0, 2), (1, 3), (2, 2), (1, 1)])]
fn finds_neighbours(#[case] pos: Pos, #[case] right: Vec<Pos>) {
    let offsets = [(-1, 0), (0, 1), (1, 0), (0, -1), (2, -2)];
    let yours = Grid::new(3, 4, 0).neighbours(pos, &offsets);
    assert_eq!(yours, right, "from {pos:?} on 3 by 4, by {offsets:?}");
}
