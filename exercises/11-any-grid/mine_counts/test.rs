//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../maps.rs"]
mod maps;

use exercise::mine_counts;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide("#...\n.#..\n...#", "#210\n2#21\n112#")]
#[case::tall(".#\n..\n..\n#.", "1#\n11\n11\n#1")]
#[case::surrounded("###.\n#.#.\n###.", "###2\n#8#3\n###2")]
#[case::one_mine("....\n.#..\n....", "1110\n1#10\n1110")]
#[case::one_row("#.#..", "#2#10")]
#[case::one_column(".\n.\n#", "0\n1\n#")]
#[case::no_rows("", "")]
fn counts(#[case] field: &str, #[case] right: &str) {
    maps::assert_map(mine_counts(&maps::rows(field)), right);
}
