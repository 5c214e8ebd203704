use rstest::rstest;

use super::ladder::{duration, nearest};
use super::splits::{Split, splits};

#[rstest]
#[case(0.000_123, "0.12 ms")]
#[case(0.009_96, "10 ms")]
#[case(0.25, "0.25 s")]
#[case(2.0, "2.0 s")]
#[case(147.0, "150 s")]
fn a_time_has_two_figures(#[case] seconds: f64, #[case] expected: &str) {
    assert_eq!(duration(seconds).replace('\u{a0}', " "), expected);
}

#[test]
fn the_nearest_guess_goes_by_ratio_and_not_by_difference() {
    assert_eq!(nearest(30.0, &["2", "100"]).unwrap(), "100");
}

#[rstest]
#[case(1, 1)]
#[case(6, 164)]
#[case(7, 16 + 324 + 144 + 1)]
#[case(20, 8_345_319_268)]
fn the_splits_of_a_board_are_counted(#[case] size: u64, #[case] expected: u64) {
    assert_eq!(splits(size), expected);
}

/// The ways for light and for dark, as "One split by hand" and its question give them.
#[rstest]
#[case("1346", "1256", [1, 1])]
#[case("1245", "2356", [2, 0])]
fn the_worked_splits_are_as_told(#[case] rows: &str, #[case] cols: &str, #[case] ways: [usize; 2]) {
    let split = Split::new(rows, cols).unwrap();
    assert_eq!(
        ["AB", "CD"].map(|colour| split.placements(colour).len()),
        ways
    );
    assert_eq!(split.solutions().len(), ways[0] * ways[1]);
}
