//! The ways in which each design names the wrong pair.

use exercise_kit::common::pairs::{any_pair, are_safe, line};
use exercise_kit::{Mistakes, boards, mistakes};
use queens_board::Direction;
use queens_board::{Board, LineKind, Square};

use crate::given::{attack, lines};
use crate::{Naming, Pair, in_order, is_blocked};

/// Picks a queen's partner, given the squares of a ray and the queens that stand on them.
type Partner = fn(Square, &[Square], &[Square]) -> Option<Square>;
/// Picks a pair, given the squares of a line and the two or more queens that stand on them.
type Pick = fn(&[Square], &[Square]) -> Option<Pair>;
type Search = fn(Vec<Square>) -> Option<Pair>;

const OF_RAYS: Mistakes<Partner> = mistakes![
    /// names a queen as her own partner, even a lone one. A queen does not attack herself.
    const HERSELF: Partner = |queen, _, _| Some(queen);
    /// names the square next to the queen, in place of the queen that she sees.
    const FIRST_SQUARE: Partner = |_, ray, seen| seen.first().and(ray.first()).copied();
    /// names the last square of the ray, in place of the queen that stands on it.
    const LAST_SQUARE: Partner = |_, ray, seen| seen.first().and(ray.last()).copied();
    /// names the last queen on a ray. The first is the one that she attacks.
    const LAST_QUEEN: Partner = |_, _, seen| seen.last().copied();
];

const OF_LINES: Mistakes<Pick> = mistakes![
    /// names the first and the last queen of a line. Take two that come one after the other.
    const ENDS: Pick = |_, queens| Some((queens[0], queens[queens.len() - 1]));
    /// names the first and the third queen of a line. `next` and `nth` use up what they pass, so
    /// after the first queen, the second is `next()` again.
    const SKIPS_ONE: Pick = |_, queens| Some((queens[0], *queens.get(2)?));
    /// names a line's first queen twice.
    const TWICE: Pick = |_, queens| Some((queens[0], queens[0]));
    /// names the first two squares of a line, in place of its queens.
    const SQUARES: Pick = |line, _| Some((line[0], line[1]));
];

const OF_PAIRS: Mistakes<Search> = mistakes![
    /// names the first pair that shares a line. The list is in no special order, so a queen may
    /// stand between them.
    const UNSORTED: Search = |list| first_pair(&list, |_, _, _| false);
    /// sorts the list by row alone. Within a row the queens are still in no special order, so one
    /// may stand between.
    const SORTS_BY_ROW: Search = |mut list| {
        list.sort_by_key(|queen| queen.row());
        UNSORTED(list)
    };
    /// sorts the list, and then compares only neighbours in it. Any two queens may share a line.
    const NEIGHBOURS_ONLY: Search = |list| {
        let list = boards::sorted(list);
        list.windows(2).find_map(|two| UNSORTED(two.to_vec()))
    };
    /// rejects a pair when a third queen attacks both. She blocks them only if she stands between
    /// them.
    const ANY_ATTACKER_BLOCKS: Search =
        |list| first_pair(&list, |a, b, third| attack(a, third) && attack(b, third));
    /// rejects a pair when a third queen is in the rectangle that they span. She blocks them only
    /// if she is on their line.
    const THE_RECTANGLE_BLOCKS: Search = |list| {
        first_pair(&list, |a, b, third| {
            let spans = |of: fn(Square) -> usize| of(a).min(of(b))..=of(a).max(of(b));
            spans(Square::row).contains(&third.row()) && spans(Square::col).contains(&third.col())
        })
    };
    /// stops when the first pair on a line has a queen between. `None` is right only after the
    /// whole search.
    const ONE_TRY: Search =
        |list| UNSORTED(list.clone()).filter(|&(a, b)| !is_blocked(&list, a, b));
];

pub fn of_any_design<Input: 'static>(
    check: Naming<Input>,
    queens: fn(&Input) -> Vec<Square>,
) -> Naming<Input> {
    let has = |test: fn(&[Square]) -> bool| move |input: &Input| test(&queens(input));
    let three_in_line = has(|it| any_pair(it, |a, b| is_blocked(it, a, b)));
    let mut check = check
        .known("never names a pair.", |_| None)
        .feature("the board is safe", has(are_safe))
        .feature("two queens attack", has(|it| !are_safe(it)))
        .feature("there are more than two queens", has(|it| it.len() > 2))
        .feature("three queens stand on one line", three_in_line);
    for kind in LineKind::ALL {
        let share_it = move |it: &Input| any_pair(&queens(it), |a, b| line(a, b) == Some(kind));
        check = check.feature(format!("two queens share a {kind}"), share_it);
    }
    check
}

pub fn of_rays(check: Naming<Board>) -> Naming<Board> {
    check.mistakes_by(OF_RAYS, |partner, board| {
        let pair = |queen: Square, way| {
            let seen = Vec::from_iter(queen.ray(way).filter(|&it| board[it]));
            let other = partner(queen, &Vec::from_iter(queen.ray(way)), &seen)?;
            Some(in_order((queen, other)))
        };
        let first_pair = |queen| Direction::ALL.iter().find_map(|&way| pair(queen, way));
        board.queens().find_map(first_pair)
    })
}

pub fn of_lines(check: Naming<Board>) -> Naming<Board> {
    check.mistakes_by(OF_LINES, |pick, board| {
        lines().find_map(|line| {
            let queens = Vec::from_iter(line.clone().filter(|&it| board[it]));
            queens.get(1)?;
            pick(&Vec::from_iter(line), &queens).map(in_order)
        })
    })
}

pub fn of_pairs(check: Naming<Vec<Square>>) -> Naming<Vec<Square>> {
    check
        .mistakes_by(OF_PAIRS, |search, list| search(list.clone()))
        .feature("the list is not in row-major order", |it| !it.is_sorted())
}

/// The first pair on a line that no third queen `blocks`.
fn first_pair(list: &[Square], blocks: fn(Square, Square, Square) -> bool) -> Option<Pair> {
    let is_clear = |a, b| list.iter().all(|&c| c == a || c == b || !blocks(a, b, c));
    list.iter().enumerate().find_map(|(index, &a)| {
        let mut later = list[index + 1..].iter().copied();
        let b = later.find(|&b| attack(a, b) && is_clear(a, b))?;
        Some(in_order((a, b)))
    })
}
