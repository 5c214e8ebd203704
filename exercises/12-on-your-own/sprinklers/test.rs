//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../inputs.rs"]
mod inputs;
mod plain;

use exercise::dry_cells;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::the_example("......\n.2.#.1\n......\n", 8)]
#[case::behind_a_wall("3.#.\n....\n", 4)]
#[case::watered_twice("1.1\n...\n", 1)]
#[case::one_row_over_a_sprinkler("30...\n", 1)]
#[case::one_column(".\n.\n1\n", 1)]
#[case::no_rows("", 0)]
fn examples(#[case] input: &str, #[case] right: usize) {
    inputs::check(dry_cells, input, right);
}

#[test]
fn random_gardens() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rows, cols) in inputs::shapes() {
        let input = inputs::random_map(&mut random, rows, cols, "............###01239");
        inputs::check(dry_cells, &input, plain::dry_cells(&input));
    }
}
