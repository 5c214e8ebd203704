//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../inputs.rs"]
mod inputs;
mod plain;

use exercise::walks;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::the_example(">v<\n^<^\n\n1,1\n2,2\n", vec![9, 4])]
#[case::the_signs_stay_turned("^>v\n\n1,1\n1,1\n", vec![1, 3])]
#[case::one_row_there_and_back("><\n\n1,1\n", vec![3])]
#[case::one_column("v\nv\nv\n\n2,1\n", vec![2])]
#[case::two_digits("<<<<<<<<<<<<\n\n1,11\n", vec![11])]
#[case::no_visitors("><\n\n", vec![])]
#[case::no_rows("", vec![])]
fn examples(#[case] input: &str, #[case] right: Vec<usize>) {
    inputs::check(walks, input, right);
}

#[test]
fn random_parks() {
    let mut random = fastrand::Rng::with_seed(2);
    for (rows, cols) in inputs::shapes() {
        let mut input = inputs::random_map(&mut random, rows, cols, "^>v<") + "\n";
        for _ in 0..3 {
            input += &format!("{},{}\n", random.usize(1..=rows), random.usize(1..=cols));
        }
        inputs::check(walks, &input, plain::walks(&input));
    }
}
