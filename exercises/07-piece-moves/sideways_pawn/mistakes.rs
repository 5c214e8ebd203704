//! Mistakes that people make in this exercise, so that a report can name them.
//! Reading this file shows you the bugs.

use exercise_kit::{Check, Mistakes, mistakes};

use crate::pawn::{Facing, Indexes, Pawn, Walk, rank};

type Bug = fn(&mut Walk);

/// What is left of the starter's first bug, as it is being fixed.
const WRONG_WAYS: Mistakes<Bug> = mistakes![
    /// walks along its row, so the pawn leaves its file. On a file, the row changes and the column
    /// stays.
    const SIDEWAYS: Bug =
        |walk| (walk.start, walk.square) = (walk.from.1, |(row, _), next| (row, next));
    /// works out the new row, but stores it as the column. A square is (row, column).
    const STORED_AS_THE_COLUMN: Bug = |walk| walk.square = |(row, _), next| (row, next);
    /// counts the new row from the pawn's column. The walk starts from its row.
    const COUNTED_FROM_THE_COLUMN: Bug = |walk| walk.start = walk.from.1;
];

/// The first two are the starter's other bugs.
const OTHERS: Mistakes<Bug> = mistakes![
    /// takes index 8 to be on the board. The last index is 7.
    const WALKS_OFF: Bug = |walk| walk.rows = 0..9;
    /// skips a blocker's square and walks on. A pawn never goes past a blocker.
    const JUMPS: Bug = |walk| walk.passes_blockers = true;
    /// walks backwards. Row 0 is at the top, so facing up, the row shrinks.
    const BACKWARDS: Bug = |walk| {
        walk.ahead = -walk.ahead;
        walk.steps = 1 + isize::from(matches!((walk.start, walk.ahead), (6, -1) | (1, 1)));
    };
    /// takes row 0 to be off the board.
    const NO_TOP_ROW: Bug = |walk| walk.rows = 1..8;
    /// takes row 7 to be off the board.
    const NO_BOTTOM_ROW: Bug = |walk| walk.rows = 0..7;
    /// lets a pawn walk two squares from any rank. It may only from its home rank.
    const ALWAYS_TWO: Bug = |walk| walk.steps = 2;
    /// never walks two squares. It may from its home rank: row 6 facing up, and row 1 facing down.
    const NEVER_TWO: Bug = |walk| walk.steps = 1;
    /// walks onto a blocker. A pawn stops in front of one.
    const CAPTURES: Bug = |walk| walk.lands_on_blockers = true;
    /// ignores the blockers.
    const IGNORES_BLOCKERS: Bug = |walk| walk.blockers.clear();
];

pub fn of_pawn(mut check: Check<Pawn, Vec<Indexes>>) -> Check<Pawn, Vec<Indexes>> {
    // One bug at a time is enough to think about, so only the first is named.
    let lefts = [&OTHERS[..1], &OTHERS[1..2], &OTHERS[..2]];
    let mixes = WRONG_WAYS.iter().flat_map(|way| lefts.map(|it| (way, it)));
    for (&(cause, first), rest) in mixes.chain([(&OTHERS[0], &OTHERS[1..2])]) {
        let bugs = Vec::from_iter(rest.iter().map(|it| it.1).chain([first]));
        let cause = format!("{} That is not its only bug.", cause.trim());
        check = check.known(cause, move |pawn| walk_with(&bugs, pawn));
    }
    check
        .complaint(|(_, mover), _, got| {
            if got.iter().any(|&(row, col)| row.max(col) > 7) {
                "Your `pawn` lists a square that is off the board."
            } else if got.iter().any(|&(_, col)| col != mover.from.col()) {
                "Your `pawn` lists a square that is not on its file."
            } else {
                "Your `pawn` lists the wrong squares here."
            }
        })
        .mistakes_by(WRONG_WAYS, |bug, pawn| walk_with(&[bug], pawn))
        .mistakes_by(OTHERS, |bug, pawn| walk_with(&[bug], pawn))
        .feature("the pawn faces up", |it| it.0 == Facing::Up)
        .feature("the pawn faces down", |it| it.0 == Facing::Down)
        .feature("the pawn is on its home rank", |it| rank(it) == 2)
        .feature("the pawn is not on its home rank", |it| rank(it) != 2)
        .feature("the pawn is one step from the last rank", |it| {
            rank(it) == 7
        })
        .feature("the pawn is on the last rank", |it| rank(it) == 8)
        .feature("there is a blocker", |it| !it.1.blockers.is_empty())
        .feature("there are several blockers", |it| it.1.blockers.len() > 1)
        .feature("a blocker is just ahead", |it| is_blocked_at(it, 1))
        .feature("a blocker is two squares ahead", |it| is_blocked_at(it, 2))
        .feature("nothing is just ahead", |it| !is_blocked_at(it, 1))
}

fn walk_with(bugs: &[Bug], pawn: &Pawn) -> Vec<Indexes> {
    let mut walk = Walk::of(pawn);
    bugs.iter().for_each(|bug| bug(&mut walk));
    walk.squares()
}

fn is_blocked_at(pawn @ (_, mover): &Pawn, steps: isize) -> bool {
    let square = mover.from.offset(steps * Walk::of(pawn).ahead, 0);
    square.is_some_and(|it| mover.blockers.contains(&it))
}
