//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::boards::sorted;
use exercise_kit::columns::is_solution;
use exercise_kit::{Check, Mistakes, mistakes};

use crate::values::{Candidates, Lists, Share, draw_lists};
use crate::{Count, SIZES};

/// Do the queens of rows `a` and `b` attack? Row `a` is the upper one.
type Attack = fn(&[usize], usize, usize) -> bool;
type Filter = fn(&Candidates) -> Lists;
type Shares = fn(&Count) -> [Share; 3];

const FALLING: Attack = |cols, a, b| cols[a] + b == cols[b] + a;
const RISING: Attack = |cols, a, b| cols[a] + a == cols[b] + b;
const EITHER: Attack = |cols, a, b| FALLING(cols, a, b) || RISING(cols, a, b);
const NEIGHBOURS: Attack = |cols, a, b| a + 1 == b && EITHER(cols, a, b);

const ATTACKS: Mistakes<Attack> = mistakes![
    /// keeps nothing. Only two different queens can attack, and only if they are as far apart
    /// across as down.
    const ALWAYS: Attack = |_, _, _| true;
    /// keeps every candidate.
    const NEVER: Attack = |_, _, _| false;
    /// sees only falling diagonals. Along a rising one, the column shrinks as the row grows.
    const ONLY_FALLING: Attack = FALLING;
    /// sees only rising diagonals. Along a falling one, the column grows with the row.
    const ONLY_RISING: Attack = RISING;
    /// compares only neighbouring rows. A queen attacks from any distance.
    const ONLY_NEIGHBOURS: Attack = NEIGHBOURS;
    /// never compares a row with the very next one.
    const NO_NEIGHBOURS: Attack = |cols, a, b| a + 1 < b && EITHER(cols, a, b);
    /// never looks at the last row.
    const NO_LAST_ROW: Attack = |cols, a, b| b < 7 && EITHER(cols, a, b);
    /// never looks at the first row.
    const NO_FIRST_ROW: Attack = |cols, a, b| a > 0 && EITHER(cols, a, b);
    /// compares only the first queen with the others.
    const FIRST_QUEEN_ONLY: Attack = |cols, a, b| a == 0 && EITHER(cols, a, b);
    /// subtracts one column from another, which may be the larger. `abs_diff` gives the distance in
    /// either order.
    const BELOW_ZERO: Attack = |cols, a, b| cols[b] - cols[a] == b - a;
];

pub fn of_solutions(check: Check<Candidates, Lists>) -> Check<Candidates, Lists> {
    let check = check.mistakes(mistakes![
        /// keeps the boards with an attack, and drops the safe ones.
        const INVERTED: Filter = |it| it.keep(&|board| !is_solution(board));
        /// stops at the first solution. It must keep them all.
        const FIRST_ONLY: Filter =
            |it| Vec::from_iter(it.0.iter().find(|it| is_solution(it)).cloned());
        /// stops at the first candidate with an attack. Each candidate must be tested.
        const STOPS_EARLY: Filter =
            |it| sorted(it.0.iter().take_while(|it| is_solution(it)).cloned());
    ]);
    let lacks = |attack| move |it: &Candidates| !it.0.iter().any(|board| has(board, attack));
    check
        .drawn(|lists| draw_lists(lists))
        .complaint(|_, right, got| complain(right, got))
        .mistakes_by(ATTACKS, |attack, it| it.keep(&|board| !has(board, attack)))
        .feature("there are several candidates", |it| it.0.len() > 1)
        .feature("there are no candidates", |it| it.0.is_empty())
        .feature("a candidate is safe", |it| {
            it.0.iter().any(|board| is_solution(board))
        })
        .feature("no attack is on a falling diagonal", lacks(FALLING))
        .feature("no attack is on a rising diagonal", lacks(RISING))
        .feature("no attack is between neighbouring rows", lacks(NEIGHBOURS))
}

fn has(board: &[usize], attack: Attack) -> bool {
    (0..8).any(|a| (a + 1..8).any(|b| attack(board, a, b)))
}

fn complain(right: &Lists, got: &Lists) -> String {
    if let Some(lost) = right.iter().find(|it| got.binary_search(it).is_err()) {
        format!("Your `solutions` drops {lost:?}, which is safe.")
    } else if let Some(extra) = got.iter().find(|it| right.binary_search(it).is_err()) {
        format!("Your `solutions` returns {extra:?}, which is not a safe candidate.")
    } else {
        "Your `solutions` does not return each safe candidate exactly once.".to_owned()
    }
}

pub fn of_shares(check: Check<Count, [Share; 3]>) -> Check<Count, [Share; 3]> {
    let check = check.mistakes(mistakes![
        /// ignores its argument, and always uses 92.
        const ALWAYS_92: Shares = |_| Share::each(92, SIZES);
        /// gives fractions. For a percentage, multiply by 100.
        const FRACTIONS: Shares = |it| Share::each(it.0, SIZES.map(|size| size * 100.0));
        /// counts each board once for every order of its queens, which makes the first share 40,320
        /// times too small. Queens are alike, so their order makes no new board.
        const ORDERED: Shares = |it| Share::each(it.0, [SIZES[0] * SIZES[2], SIZES[1], SIZES[2]]);
        /// gives all 64 squares to each of the eight queens. Two cannot share a square, and their
        /// order makes no new board.
        const ANY_SQUARE: Shares = |it| Share::each(it.0, [64_f64.powi(8), SIZES[1], SIZES[2]]);
        /// counts 8 × 8 boards with one queen in each row. Each of the eight rows multiplies the
        /// count by 8.
        const EIGHT_BY_EIGHT: Shares = |it| Share::each(it.0, [SIZES[0], 64.0, SIZES[2]]);
        /// takes the second size to be 0, as `8 ^ 8` does. In Rust, `^` is not a power: use `pow`.
        const CARET: Shares = |it| Share::each(it.0, [SIZES[0], 0.0, SIZES[2]]);
        /// lists the shares backwards. The largest search space comes first.
        const BACKWARDS: Shares = |it| Share::each(it.0, [SIZES[2], SIZES[1], SIZES[0]]);
        /// divides whole numbers, which drops the fraction. Convert them to `f64` first.
        const WHOLE_NUMBERS: Shares = |it| Share::each(it.0, SIZES).map(|it| Share(it.0.floor()));
        /// divides whole numbers and then multiplies by 100. The fraction is lost by then, so
        /// convert them to `f64` first.
        const DIVIDES_FIRST: Shares = |it| SIZES.map(|n| Share((it.0 as f64 / n).floor() * 100.0));
    ]);
    check
        .drawn(|shares| format!("{:?}", shares.map(|it| it.0)))
        .complaint(
            |_, right, got| match [0, 1].map(|it| right[it] == got[it]) {
                [false, _] => "Your share of all boards with eight queens is wrong.",
                [_, false] => "Your share of the boards with one queen in each row is wrong.",
                _ => "Your share of the permutations is wrong.",
            },
        )
        .feature("the count is 0", |it| it.0 == 0)
        .feature("the count is not 92", |it| it.0 != 92)
}
