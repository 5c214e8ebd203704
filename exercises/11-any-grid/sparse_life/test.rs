//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::{Point, advance};
use rstest::rstest;

exercise_kit::limits!();

const FAR: isize = 1_000_000_000;

#[rstest]
#[case::one_row(&[(0, -1), (0, 0), (0, 1)], &[(-1, 0), (0, 0), (1, 0)])]
#[case::one_column(&[(4, 9), (5, 9), (6, 9)], &[(5, 8), (5, 9), (5, 10)])]
#[case::a_birth(&[(0, 0), (0, 1), (1, 0)], &[(0, 0), (0, 1), (1, 0), (1, 1)])]
#[case::crowded(&[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)], &[(0, 1), (1, 0), (1, 2), (2, 1)])]
#[case::far_apart(&[(-FAR, -FAR), (FAR, 0), (FAR, 2), (FAR + 1, 1)], &[(FAR, 1), (FAR + 1, 1)])]
#[case::nothing_alive(&[], &[])]
fn advances(#[case] live: &[Point], #[case] right: &[Point]) {
    println!("The live cells: {live:?}");
    let mut yours = Vec::from_iter(advance(&live.iter().copied().collect()));
    yours.sort();
    assert_eq!(yours, right, "left is yours, and right is expected");
}

#[test]
fn follows_the_rule_in_every_block_of_nine() {
    // Each bit of `pattern` says whether one cell of the block is alive.
    for pattern in 0..512 {
        let bits = (0..9).filter(|bit| pattern >> bit & 1 == 1);
        let live = Vec::from_iter(bits.map(|bit| (bit / 3, bit % 3)));
        let right = live.len() == 3 || (live.len() == 4 && live.contains(&(1, 1)));
        let yours = advance(&live.iter().copied().collect()).contains(&(1, 1));
        assert_eq!(yours, right, "is (1, 1) alive after {live:?}?");
    }
}
