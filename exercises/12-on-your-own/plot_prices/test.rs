//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../inputs.rs"]
mod inputs;
mod plain;

use exercise::prices;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::the_example("3041\n1526\n9000\n\n1,2 2,3\n3,1 3,1\n1,1 3,4\n", vec![11, 9, 31])]
#[case::away_from_the_edges("999\n912\n934\n999\n\n2,2 3,3\n", vec![10])]
#[case::one_row("123456789123\n\n1,9 1,11\n", vec![12])]
#[case::one_column("5\n6\n7\n\n2,1 3,1\n", vec![13])]
#[case::no_plots("12\n\n", vec![])]
#[case::no_rows("", vec![])]
fn examples(#[case] input: &str, #[case] right: Vec<u64>) {
    inputs::check(prices, input, right);
}

#[test]
fn random_land() {
    let mut random = fastrand::Rng::with_seed(5);
    for (rows, cols) in inputs::shapes() {
        let map = inputs::random_map(&mut random, rows, cols, "0123456789");
        let (top, left) = (random.usize(1..=rows), random.usize(1..=cols));
        let plot = [
            top,
            left,
            random.usize(top..=rows),
            random.usize(left..=cols),
        ];
        inputs::check(
            prices,
            &written(&map, &[plot]),
            vec![plain::price(&map, plot)],
        );
    }
}

#[test]
fn the_most_plots() {
    let mut random = fastrand::Rng::with_seed(6);
    let map = inputs::random_map(&mut random, 150, 1_000, "0123456789");
    let plot = |_| [1..=15, 1..=100, 136..=150, 901..=1_000].map(|range| random.usize(range));
    let plots: Vec<[usize; 4]> = (0..50_000).map(plot).collect();
    let yours = prices(&written(&map, &plots));
    assert_eq!(
        yours.len(),
        plots.len(),
        "there must be a price for each plot"
    );
    for index in [0, 7, 31_416, 49_999] {
        assert_eq!(
            yours[index],
            plain::price(&map, plots[index]),
            "plot {:?}",
            plots[index]
        );
    }
}

fn written(map: &str, plots: &[[usize; 4]]) -> String {
    let line = |[top, left, bottom, right]: &[usize; 4]| format!("{top},{left} {bottom},{right}\n");
    format!("{map}\n{}", String::from_iter(plots.iter().map(line)))
}
