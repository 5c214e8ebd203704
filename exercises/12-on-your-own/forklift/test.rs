//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../inputs.rs"]
mod inputs;
mod plain;

use exercise::fewest_seconds;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::the_example("S.#.\n#..E\n", Some(8))]
#[case::one_row_backwards("E.S\n", Some(4))]
#[case::one_column_upwards("E\n.\nS\n", Some(5))]
#[case::up_and_to_the_right("..E\nS..\n", Some(6))]
#[case::no_way("S#.\n#.E\n", None)]
#[case::no_rows("", None)]
fn examples(#[case] input: &str, #[case] right: Option<u32>) {
    inputs::check(fewest_seconds, input, right);
}

#[test]
fn the_largest_warehouse() {
    let floor = format!("{}\n", ".".repeat(150)).repeat(100);
    let corner_to_corner = format!("S{}E\n", &floor[1..floor.len() - 2]);
    inputs::check(fewest_seconds, &corner_to_corner, Some(249));
}

#[test]
fn random_warehouses() {
    let mut random = fastrand::Rng::with_seed(7);
    for (rows, cols) in inputs::shapes() {
        let mut input = inputs::random_map(&mut random, rows, cols, "....#");
        for mark in ["S", "E"] {
            let at = random.usize(..rows) * (cols + 1) + random.usize(..cols);
            input.replace_range(at..=at, mark);
        }
        inputs::check(fewest_seconds, &input, plain::fewest_seconds(&input));
    }
}
