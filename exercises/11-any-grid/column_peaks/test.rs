//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::column_peaks;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide("3041\n1526\n", vec![3, 5, 4, 6])]
#[case::tall("10\n70\n20\n", vec![7, 0])]
#[case::one_row("902", vec![9, 0, 2])]
#[case::one_column("4\n1\n8", vec![8])]
#[case::no_rows("", vec![])]
fn finds_the_peaks(#[case] map: &str, #[case] right: Vec<u32>) {
    println!("The map:\n{map}");
    assert_eq!(
        column_peaks(map),
        right,
        "left is yours, and right is expected"
    );
}
