//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../inputs.rs"]
mod inputs;
mod plain;

use exercise::largest_cluster;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::the_example("0,0\n7,-3\n2,1\n1,1\n7,-2\n", 3)]
#[case::one_row_joined_last("4,1\n4,3\n4,2\n4,5\n", 3)]
#[case::one_column("-1,9\n0,9\n2,9\n", 2)]
#[case::listed_twice("5,6\n5,6\n", 1)]
#[case::no_stars("", 0)]
#[case::opposite_corners("-1000000000,-1000000000\n1000000000,1000000000\n", 1)]
fn examples(#[case] input: &str, #[case] right: usize) {
    inputs::check(largest_cluster, input, right);
}

#[test]
fn random_pictures() {
    let mut random = fastrand::Rng::with_seed(3);
    for (rows, cols) in inputs::shapes() {
        let mut star = |_| (random.i64(-2..rows as i64), random.i64(-2..cols as i64));
        let stars: Vec<(i64, i64)> = (0..rows + cols).map(&mut star).collect();
        inputs::check(
            largest_cluster,
            &listed(&stars),
            plain::largest_cluster(&stars),
        );
    }
}

#[test]
fn the_most_stars() {
    // A slanting line of 700, and many clusters of 4 that are far from it and from each other.
    let mut stars: Vec<(i64, i64)> = (0..700).map(|step| (step, -step)).collect();
    let mut random = fastrand::Rng::with_seed(4);
    for cluster in 1..=12_325 {
        let (row, col) = (cluster * 80_000, random.i64(-999_999_990..999_999_990));
        stars.extend([
            (row, col),
            (row, col + 1),
            (row + 1, col + 2),
            (row + 2, col + 2),
        ]);
    }
    random.shuffle(&mut stars);
    inputs::check(largest_cluster, &listed(&stars), 700);
}

fn listed(stars: &[(i64, i64)]) -> String {
    stars
        .iter()
        .map(|(row, col)| format!("{row},{col}\n"))
        .collect()
}
