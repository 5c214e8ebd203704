//! A board that should be unsafe holds exactly one attack. With two, the code could miss
//! one and still give the right verdict. Within that rule, one board can do several jobs:
//! "1,1 1,8" tests a row, an edge and the longest distance.

use crate::suspect::is_safe;
use rstest::rstest;

#[rstest]
// Safe boards catch code that sees too much.
#[case::one_queen("4,4", true)]
#[case::a_knights_move_apart("1,1 2,3", true)]
#[case::end_of_one_row_and_start_of_next("1,8 2,1", true)]
// Each kind of line, along each edge, as far apart as can be.
#[case::top_row("1,1 1,8", false)]
#[case::bottom_row("8,1 8,8", false)]
#[case::left_column("1,1 8,1", false)]
#[case::right_column("1,8 8,8", false)]
#[case::longest_falling("1,1 8,8", false)]
#[case::longest_rising("8,1 1,8", false)]
// As close as can be, and away from the longest diagonals.
#[case::neighbours("1,2 2,3", false)]
// The first queen attacks nobody.
#[case::attack_between_later_queens("1,1 2,4 3,5", false)]
fn the_verdict_is_right(#[case] queens: &str, #[case] safe: bool) {
    assert_eq!(is_safe(queens), safe);
}
