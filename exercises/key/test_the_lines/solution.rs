//! The tests follow the shape of the code. It has six groups of lines, each made by a
//! loop, and loops go wrong at their ends. So each group gets its first and last line.
//!
//! Choosing well took thought, and a bug of a new kind could still get through. There are
//! only 2,016 boards with two queens: a loop could try them all.

use crate::suspect::is_safe;
use rstest::rstest;

#[rstest]
// Safe boards catch a counter that counts too much.
#[case::one_queen("4,4", true)]
#[case::two_rows_with_one_each("3,3 4,6", true)]
// The first and the last line of each loop, from end to end.
#[case::top_row("1,1 1,8", false)]
#[case::bottom_row("8,1 8,8", false)]
#[case::left_column("1,1 8,1", false)]
#[case::right_column("1,8 8,8", false)]
// The shortest diagonal of each group.
#[case::falling_from_the_top("1,7 2,8", false)]
#[case::falling_from_the_left("7,1 8,2", false)]
#[case::rising_from_the_left("2,1 1,2", false)]
#[case::rising_from_the_bottom("8,7 7,8", false)]
// Where two groups meet.
#[case::longest_falling("1,1 8,8", false)]
#[case::longest_rising("8,1 1,8", false)]
// More than the counter is looking for.
#[case::three_in_a_row("4,2 4,4 4,6", false)]
fn the_verdict_is_right(#[case] queens: &str, #[case] safe: bool) {
    assert_eq!(is_safe(queens), safe);
}
