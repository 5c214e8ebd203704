//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::melt;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide(vec![vec![5, 0, 2], vec![1, 9, 3]], 2, vec![vec![3, 0, 0], vec![0, 7, 1]])]
#[case::one_row(vec![vec![255, 4]], 5, vec![vec![250, 0]])]
#[case::one_column(vec![vec![1], vec![2], vec![3]], 1, vec![vec![0], vec![1], vec![2]])]
#[case::no_rows(vec![], 1, vec![])]
fn melts(#[case] mut snow: Vec<Vec<u8>>, #[case] amount: u8, #[case] right: Vec<Vec<u8>>) {
    println!("Melting {amount} from {snow:?}");
    melt(&mut snow, amount);
    assert_eq!(snow, right, "left is yours, and right is expected");
}
