//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::{pour, subtract_top};
use rstest::rstest;

exercise_kit::limits!();

type Rows = Vec<Vec<i32>>;

#[rstest]
#[case::down(vec![vec![1, 2, 3], vec![4, 0, 1]], 0, 1, vec![vec![0, 0, 0], vec![5, 2, 4]])]
#[case::up_one_column(vec![vec![1], vec![2], vec![4]], 2, 0, vec![vec![5], vec![2], vec![0]])]
#[case::into_itself(vec![vec![3, 7]], 0, 0, vec![vec![3, 7]])]
fn pours(#[case] mut tanks: Rows, #[case] from: usize, #[case] to: usize, #[case] right: Rows) {
    println!("Pouring row {from} into row {to} of {tanks:?}");
    pour(&mut tanks, from, to);
    assert_eq!(tanks, right, "left is yours, and right is expected");
}

#[rstest]
#[case::wide(vec![vec![1, 2, 3], vec![4, 0, 1]], vec![vec![0, 0, 0], vec![3, -2, -2]])]
#[case::one_row(vec![vec![3, 7]], vec![vec![0, 0]])]
#[case::one_column(vec![vec![2], vec![5], vec![1]], vec![vec![0], vec![3], vec![-1]])]
#[case::no_rows(vec![], vec![])]
fn subtracts(#[case] mut grid: Rows, #[case] right: Rows) {
    println!("Subtracting the top row of {grid:?}");
    subtract_top(&mut grid);
    assert_eq!(grid, right, "left is yours, and right is expected");
}
