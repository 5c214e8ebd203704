//! The library against known counts, and against checks that share no code with it.

use std::collections::BTreeSet;

use eight_queens::steps::{every_permutation, line_flags, lock_grid};
use eight_queens::symmetry::{family, mirror, turn, unique_solutions};
use eight_queens::{
    Locks, STEPS, digits, mistakes, partial_boards, permutations, progress, queens, solutions,
    spaces,
};
use itertools::Itertools;
use queens_board::Square;
use rstest::rstest;

fn is_safe(columns: &[usize]) -> bool {
    let mut pairs = columns.iter().enumerate().tuple_combinations();
    pairs.all(|((top, a), (bottom, b))| a != b && a.abs_diff(*b) != bottom - top)
}

#[test]
fn the_permutations_match_those_of_itertools() {
    assert!(permutations().into_iter().eq((0..8).permutations(8)));
}

#[test]
fn every_step_finds_the_92_in_order() {
    let safe = (0..8)
        .permutations(8)
        .filter(|columns| is_safe(columns))
        .collect_vec();
    assert_eq!(safe.len(), 92);
    for step in STEPS {
        assert_eq!((step.solutions)(), safe, "{}", step.title);
    }
}

#[rstest]
fn the_steps_keep_their_numbered_names(
    #[values(
        every_permutation::solutions,
        lock_grid::solutions,
        line_flags::solutions
    )]
    solve: fn() -> Vec<Vec<usize>>,
) {
    assert_eq!(solve(), solutions());
}

#[test]
fn backtracking_visits_each_safe_partial_board_once_in_dictionary_order() {
    let boards = partial_boards();
    assert_eq!(boards.len(), 2057);
    assert!(boards.is_sorted_by(|earlier, later| earlier < later));
    assert!(boards.iter().all(|columns| is_safe(columns)));
}

#[test]
fn a_queen_on_f5_locks_her_square_and_25_more() {
    let locks: Locks = Square::from_name("f5").into_iter().collect();
    assert_eq!(locks.free().count(), 64 - 26);
}

#[test]
fn a_square_is_free_exactly_when_it_shares_no_line_with_the_queen() {
    for (queen, square) in Square::all().cartesian_product(Square::all()) {
        let down = queen.row().abs_diff(square.row());
        let across = queen.col().abs_diff(square.col());
        let is_apart = down != 0 && across != 0 && down != across;
        assert_eq!(Locks::from_iter([queen]).is_free(square), is_apart);
    }
}

#[test]
fn two_queens_is_the_commonest_place_to_stop() {
    assert_eq!(
        progress::tally(progress::queens_placed),
        [0, 10080, 13440, 8544, 4848, 2308, 788, 220, 92]
    );
}

#[test]
fn the_mistaken_count_carries_on_past_a_conflict() {
    let diagonal = [0, 1, 2, 3, 4, 5, 6, 7];
    assert_eq!(progress::queens_placed(&diagonal), 1);
    assert_eq!(mistakes::queens_placed(&diagonal), 6);
}

#[test]
fn the_search_spaces_have_their_known_sizes() {
    assert_eq!(spaces::any_squares(), 4_426_165_368);
    assert_eq!(spaces::one_per_row(), 16_777_216);
    assert_eq!(spaces::one_per_row_and_column(), 40_320);
}

#[test]
fn the_mistaken_share_is_40320_times_too_small() {
    let share = spaces::percent(92, spaces::any_squares());
    assert_eq!((share / mistakes::percent_of_all_boards()).round(), 40320.0);
}

#[test]
fn a_turn_is_clockwise_and_a_mirror_swaps_left_and_right() {
    let first = &solutions()[0];
    assert_eq!(digits(first), "15863724");
    assert_eq!(digits(&turn(first)), "82417536");
    assert_eq!(digits(&mirror(first)), "84136275");
}

#[test]
fn the_twelve_families_share_out_the_92() {
    let families = unique_solutions().iter().map(|s| family(s)).collect_vec();
    let sizes = families.iter().map(BTreeSet::len).sorted().collect_vec();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
    assert!(families.into_iter().flatten().sorted().eq(solutions()));
}

#[test]
#[should_panic(expected = "from 0 to 7")]
fn a_column_off_the_board_is_not_dropped_in_silence() {
    queens(&[8]).for_each(drop);
}
