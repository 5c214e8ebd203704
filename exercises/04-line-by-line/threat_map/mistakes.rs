//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, boards, mistakes};
use queens_board::{Board, Direction, LineKind, SIZE, Square};

use crate::{Map, map, threats};

type Marker = fn(&Board) -> Map;

pub fn of_threat_map(check: Check<Board, Map>) -> Check<Board, Map> {
    let mut check = check.complaint(difference).mistakes(mistakes![
        /// never marks a square.
        const NOTHING: Marker = |_| map([]);
        /// swaps 0 and 1. An attacked square shows 1.
        const OPPOSITE: Marker = |it| map(threats(it)).map(|row| row.map(|mark| 1 - mark));
        /// counts the attacks on a square. It shows 1, however many queens attack it.
        const COUNTS: Marker = |it| count(threats(it));
        /// counts the attacks on a square, as far as the next queen. It shows 1, however many
        /// queens attack it.
        const COUNTS_NEAREST: Marker = |it| count(unblocked(it));
        /// marks every queen's own square. It shows 1 only if another queen attacks her.
        const HERSELF_TOO: Marker = |it| map(threats(it).chain(it.queens()));
        /// never marks a square that holds a queen. It shows 1 if another queen attacks her.
        const EMPTY_ONLY: Marker = |it| map(threats(it).filter(|&square| !it[square]));
        /// marks the queens, and not the squares that they attack.
        const QUEENS: Marker = |it| map(it.queens());
        /// shows the first queen's attacks alone. Every queen adds her marks to the same map.
        const FIRST_ONLY: Marker = |it| map(it.queens().take(1).flat_map(Square::reach));
        /// shows the last queen's attacks alone. Every queen adds her marks to the same map.
        const LAST_ONLY: Marker = |it| map(it.queens().last().into_iter().flat_map(Square::reach));
        /// treats every square as a queen. Only a square where `board[square]` is `true` attacks.
        const EVERYTHING: Marker = |_| map(Square::all());
        /// swaps rows and columns in the map. It is indexed like the board, row first.
        const SWAPPED: Marker = |it| map(boards::transposed(&Vec::from_iter(threats(it))));
        /// stops after six steps. From edge to edge takes seven.
        const SIX_STEPS: Marker = |it| walking(it, 6, |_| true);
        /// marks only a queen's neighbours. She attacks all the way to the edge.
        const ONE_STEP: Marker = |it| walking(it, 1, |_| true);
        /// leaves out both kinds of diagonal.
        const ROOK: Marker = |it| walking(it, SIZE, |way| way.step().0 * way.step().1 == 0);
        /// leaves out rows and columns.
        const BISHOP: Marker = |it| walking(it, SIZE, |way| way.step().0 * way.step().1 != 0);
    ]);
    for lost in Direction::ALL {
        let cause = format!("never walks {lost}.");
        check = check.known(cause, move |it| walking(it, SIZE, |way| way != lost));
    }
    for lost in LineKind::ALL {
        let cause = format!("never walks along a queen's {lost}.");
        let is_walked = move |way: Direction| way.line_kind() != lost;
        check = check.known(cause, move |it| walking(it, SIZE, is_walked));
    }
    let more_than = |count| move |it: &Board| it.queens().count() > count;
    check
        .feature("there is a queen", more_than(0))
        .feature("there are several queens", more_than(1))
        .feature("there are more than eight queens", more_than(SIZE))
        .feature("two queens attack each other", |it| !boards::is_safe(it))
}

fn walking(board: &Board, steps: usize, is_walked: impl Fn(Direction) -> bool) -> Map {
    let ways = Direction::ALL.into_iter().filter(|&way| is_walked(way));
    map(ways.flat_map(|way| board.queens().flat_map(move |it| it.ray(way).take(steps))))
}

/// Each attacked square, once for every queen with nobody in between.
fn unblocked(board: &Board) -> impl Iterator<Item = Square> {
    let seen = move |way| Square::all().filter(move |square| square.ray(way).any(|it| board[it]));
    Direction::ALL.into_iter().flat_map(seen)
}

fn count(squares: impl Iterator<Item = Square>) -> Map {
    let mut counts = Map::default();
    squares.for_each(|it| counts[it.row()][it.col()] += 1);
    counts
}

fn difference(board: &Board, right: &Map, got: &Map) -> Mistake {
    let at = |map: &Map, square: Square| map[square.row()][square.col()];
    let wrong = Square::all().find(|&it| at(right, it) != at(got, it));
    let square = wrong.expect("the two maps differ");
    let shown = format!("Your map shows {} on {square}", at(got, square));
    match (square.reach().find(|&it| board[it]), at(got, square)) {
        (None, _) => format!("{shown}, but no queen attacks that square.").into(),
        (Some(queen), 0) => {
            Mistake::new(format!("{shown}, but {queen} attacks that square.")).missed(queen, square)
        }
        (Some(_), _) => format!("{shown}, where it should show 1.").into(),
    }
}
