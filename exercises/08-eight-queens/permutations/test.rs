//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use std::ops::RangeInclusive;

use exercise_kit::columns::orders;
use exercise_kit::{Between, Cases, Check, boards, show};

type Size = Between<1, 8>;
type Lists = Vec<Vec<usize>>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        // The small sizes go first, because a wrong answer for 8 can have millions of lists.
        let small = listing(1..=5).with(mistakes::of_permutations);
        vec![small.done(), listing(6..=8).done()]
    });
}

fn listing(sizes: RangeInclusive<usize>) -> Check<Size, Lists> {
    let call = |n: &Size| format!("  permutations({})", n.0);
    let answer = |n: &Size| boards::sorted(exercise::permutations(n.0));
    Cases::new("sizes", sizes.map(Between), call)
        .check("permutations", answer, |n| orders(n.0))
        .patience(10)
        .typed_like("3", "n, from 1 to 8")
        .drawn(draw)
        .complaint(|n, right, got| complain(n.0, right, got))
}

fn complain(n: usize, right: &Lists, got: &Lists) -> String {
    if let Some(extra) = got.iter().find(|it| right.binary_search(it).is_err()) {
        format!("Your list {extra:?} does not hold each number below {n} exactly once.")
    } else if let Some(missing) = right.iter().find(|it| got.binary_search(it).is_err()) {
        format!("The order {missing:?} is missing.")
    } else {
        "Every order is there, but some come more than once.".to_owned()
    }
}

fn draw(lists: &Lists) -> String {
    let count = show::number(lists.len());
    match lists.len() {
        ..=6 => format!("{lists:?}"),
        _ => format!("{count} lists. Sorted, they start {:?}", &lists[..2]),
    }
}
