//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod masks;
mod mistakes;
mod split;

use exercise_kit::{Cases, Round};

use masks::{Lists, Mask, call, pairs, placements};
use split::Split;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![pairing(), solving()]);
}

fn pairing() -> Round {
    let wide = [1 << 40 | 0b0001, 1 << 41 | 0b0010];
    let mut lists: Vec<&[u64]> = vec![&[3], &[12], &[3, 6], &[12, 8], &[5, 5, 10]];
    lists.extend([&[0][..], &[], &wide]);
    let list = |masks: &[u64]| Vec::from_iter(masks.iter().copied().map(Mask));
    let with_each = |a| lists.iter().map(move |b| (list(a), list(b)));
    let mut cases = Vec::from_iter(lists.iter().copied().flat_map(with_each));
    cases.extend((0..64).map(|bit| (list(&[1 << bit]), list(&[1 << bit]))));
    // The lists that `solutions` will pass, so that a bug in `pairs` cannot first show there.
    for [a, b, c, d] in splits().iter().map(Split::quarters) {
        for case in [(&a, &b), (&b, &a), (&c, &d), (&d, &c)].map(|(x, y)| (list(x), list(y))) {
            cases.extend((!cases.contains(&case)).then_some(case));
        }
    }
    let answer = |it: &Lists| call(exercise::pairs, it);
    Cases::new("pairs of lists", cases, masks::draw)
        .check("pairs", answer, |it| call(pairs, it))
        .typed_like("0011 0110 and 1100 1000", "two lists of masks, in binary")
        .with(mistakes::of_pairs)
        .done()
}

fn solving() -> Round {
    let answer = |it: &Split| exercise::solutions(it.size, &it.rows, &it.cols, placements);
    let meaning = "the board's size, the light queens' rows, and their columns";
    Cases::new("splits", splits(), Split::draw)
        .check("solutions", answer, |it| it.completions(&[]))
        .typed_like("6 1 3 4 6 and 1 2 5 6", meaning)
        .refusing_with(Split::fault)
        .with(mistakes::of_solutions)
        .done()
}

fn splits() -> Vec<Split> {
    let mut splits = vec![
        Split::new(6, &[1, 3, 4, 6], &[1, 2, 5, 6]),
        Split::new(6, &[1, 2, 4, 5], &[2, 3, 5, 6]),
        // Light times dark is 2 x 1, 1 x 2 and 2 x 2.
        Split::new(8, &[2, 4, 5, 7], &[1, 4, 5, 8]),
        Split::new(8, &[2, 3, 6, 7], &[1, 2, 4, 7]),
        Split::new(9, &[3, 4, 5, 6, 7], &[1, 2, 5, 8, 9]),
    ];
    splits.extend([5, 4, 1].into_iter().flat_map(Split::all));
    splits
}
