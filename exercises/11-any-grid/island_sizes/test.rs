//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../maps.rs"]
mod maps;

use exercise::island_sizes;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide("##..#\n#..#.\n..##.", vec![1, 3, 3])]
#[case::a_hook("..#\n#.#\n#.#\n###", vec![8])]
#[case::a_block("###\n###", vec![6])]
#[case::one_row("##.#", vec![1, 2])]
#[case::one_column("#\n.\n#\n#", vec![1, 2])]
#[case::only_water("...\n...", vec![])]
#[case::no_rows("", vec![])]
#[case::a_huge_island(&format!("{}\n", "#".repeat(600)).repeat(500), vec![300_000])]
fn measures(#[case] map: &str, #[case] right: Vec<usize>) {
    assert_eq!(
        island_sizes(&maps::rows(map)),
        right,
        "left is yours, and right is expected"
    );
}
