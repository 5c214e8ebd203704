//! A grid has no order, no repeats and no length, so the tests for a grid tried none of
//! these. A new representation brings new ways to be wrong, and needs new tests.

use crate::suspect::is_safe;
use rstest::rstest;

#[rstest]
// A safe list can be short.
#[case::two_apart("3,3 7,6", true)]
// Only the first and the last attack, and they are not neighbours in the list.
#[case::first_and_last("1,1 2,7 3,3", false)]
// The first queen attacks nobody.
#[case::second_and_third("1,1 2,4 3,5", false)]
// A list need not be in row-major order.
#[case::lower_queen_first("5,4 3,6", false)]
// A repeat is the same queen, so it is neither an attack nor a ninth queen.
#[case::same_square_twice("4,4 4,4", true)]
#[case::eight_and_a_repeat("1,3 2,6 3,2 4,5 5,8 6,1 7,7 8,4 1,3", true)]
// Both sides of the shortcut.
#[case::eight_queens("1,3 2,6 3,2 4,5 5,8 6,1 7,7 8,4", true)]
#[case::nine_queens("1,3 2,6 3,2 4,5 5,8 6,1 7,7 8,4 1,1", false)]
// Eight queens still have to be compared.
#[case::eight_in_a_diagonal("1,1 2,2 3,3 4,4 5,5 6,6 7,7 8,8", false)]
fn the_verdict_is_right(#[case] queens: &str, #[case] safe: bool) {
    assert_eq!(is_safe(queens), safe);
}
