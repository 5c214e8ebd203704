//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};
use queens_board::Square;

use crate::{Moves, reach, sorted};

/// So many rows down, and so many columns to the right.
type Leap = (isize, isize);
type Half = (&'static str, fn(Leap) -> bool);

type Code = fn(&Square) -> Moves;

const HALVES: [Half; 8] = [
    ("up", |(down, _)| down < 0),
    ("down", |(down, _)| down > 0),
    ("left", |(_, across)| across < 0),
    ("right", |(_, across)| across > 0),
    ("two rows", |(down, _)| down.abs() == 2),
    ("two columns", |(_, across)| across.abs() == 2),
    ("up and left, or down and right", |it| it.0 * it.1 > 0),
    ("up and right, or down and left", |it| it.0 * it.1 < 0),
];

pub fn of_knight(check: Check<Square, Moves>) -> Check<Square, Moves> {
    let check = check.mistakes(mistakes![
        /// numbers the squares from 0 to 63, so that a leap wraps round the edge. The column must
        /// stay on the board too.
        const FLAT_INDEX_WRAPS: Code = |from| wrapping(from, |_| true);
        /// guards each side for one column only, so that a leap of two columns wraps round the edge.
        const MASKS_ONE_COLUMN: Code = |from| {
            // From a8 and h1, such a shift leaves the 64 bits altogether.
            let (row, col) = (from.row(), from.col());
            wrapping(from, |by| {
                matches!((row, col, by), (1.., 0, -2) | (..7, 7, 2))
            })
        };
        /// takes any three steps. A leap is two squares one way and one square across.
        const ANY_THREE_STEPS: Code = |from| {
            landings(
                from,
                &steps(|(down, across)| down.abs() + across.abs() == 3),
            )
        };
        /// pairs every 1 or 2 with every 1 or 2, which also gives diagonal moves. A leap has one
        /// of each.
        const EVERY_PAIRING: Code =
            |from| landings(from, &steps(|(a, b)| matches!((a * b).abs(), 1 | 2 | 4)));
        /// lists the knight's own square too. Staying in place is not a move.
        const OWN_SQUARE: Code = |from| sorted([reach(from), vec![*from]].concat());
        /// unwraps every leap. `offset` gives `None` for one that leaves the board, and that leap
        /// should be skipped.
        const UNWRAPS: Code =
            |from| sorted(leaps().iter().map(|it| from.offset(it.0, it.1).unwrap()));
        /// makes (1, 2) and (2, 1) twice, and never their opposites. To reverse a leap, change both
        /// its signs. Swapping its two parts does not.
        const SWAPS_THE_PARTS: Code = |from| {
            let four = [(1, 2), (2, 1), (1, -2), (2, -1)];
            landings(from, &[four, four.map(|(a, b)| (b, a))].concat())
        };
    ]);
    wrong_edges(wrong_lists(check))
        .known("returns an empty list.", |_| Vec::new())
        .feature("some leap would leave the board", |it| reach(it).len() < 8)
        .feature("the knight is in the top two rows", |it| it.row() < 2)
        .feature("the knight is in the bottom two rows", |it| it.row() > 5)
        .feature("the knight is within two columns of a side", |it| {
            it.col() < 2 || it.col() > 5
        })
}

fn wrong_edges(mut check: Check<Square, Moves>) -> Check<Square, Moves> {
    for index in [0, 7] {
        let is_seen = move |to: &Square| to.row() != index && to.col() != index;
        let moves = move |from: &Square| reach(from).into_iter().filter(is_seen).collect();
        check = check.known(format!("takes index {index} to be off the board."), moves);
    }
    // What an early stop loses depends on the order of the list: row by row, or round the clock.
    let (rows, clockwise) = (leaps(), [1, 3, 5, 7, 6, 4, 2, 0]);
    let round_from = |start: usize| (0..8).map(move |nth| clockwise[(start + nth) % 8]);
    let rounds = (0..8).map(|start| round_from(start).map(|index| rows[index]).collect());
    let cause =
        "stops at the first leap that leaves the board. The later leaps must still be tried.";
    for order in rounds.chain([leaps()]) {
        for flip in [1, -1] {
            let order = Vec::from_iter(order.iter().map(|it| (flip * it.0, it.1)));
            let moves =
                move |from: &Square| sorted(order.iter().map_while(|it| from.offset(it.0, it.1)));
            check = check.known(cause, moves);
        }
    }
    check
}

fn wrong_lists(mut check: Check<Square, Moves>) -> Check<Square, Moves> {
    let mut lists = Vec::new();
    for (way, goes) in HALVES {
        let half = Vec::from_iter(leaps().into_iter().filter(|&leap| goes(leap)));
        let twice = format!(
            "makes each leap that goes {way} twice, and no other. If you mirror four leaps, none \
             may be the reflection of another."
        );
        lists.push((twice, half.repeat(2)));
        lists.push((format!("makes only the four leaps that go {way}."), half));
    }
    for lost in leaps() {
        let rest = Vec::from_iter(leaps().into_iter().filter(|&leap| leap != lost));
        for &double in &rest {
            let cause = format!("makes the leap {double:?} twice, and never {lost:?}");
            let leaps = [&rest[..], &[double]].concat();
            lists.push((cause + ", as `offset` takes them.", leaps));
        }
        let cause = format!("is missing the leap {lost:?}, as `offset` takes it.");
        lists.push((cause, rest));
    }
    for (cause, leaps) in lists {
        check = check.known(cause, move |from| landings(from, &leaps));
    }
    check
}

/// The moves of up to three squares each way that pass a test, row by row.
fn steps(is_kept: fn(Leap) -> bool) -> Vec<Leap> {
    let all = (-3..=3).flat_map(|down| (-3..=3).map(move |across| (down, across)));
    all.filter(|&step| is_kept(step)).collect()
}

fn leaps() -> Vec<Leap> {
    steps(|(down, across)| (down * across).abs() == 2)
}

fn landings(from: &Square, leaps: &[Leap]) -> Moves {
    sorted(leaps.iter().filter_map(|it| from.offset(it.0, it.1)))
}

/// Leaps along the squares in row-major order, where some steps across may wrap round the edge.
fn wrapping(from: &Square, may_wrap: impl Fn(isize) -> bool) -> Moves {
    sorted(leaps().into_iter().filter_map(|(down, across)| {
        let (row, col) = (from.row() as isize + down, from.col() as isize + across);
        let index = usize::try_from(8 * row + col).ok()?;
        Square::new(index / 8, index % 8).filter(|_| (0..8).contains(&col) || may_wrap(across))
    }))
}
