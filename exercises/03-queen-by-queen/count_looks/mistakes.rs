//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, boards, common, mistakes};
use queens_board::{Board, Direction, Square};

/// What step 4 does on a board.
#[derive(Default)]
struct Tally {
    looks: Vec<Square>,
    /// How many of the looks belong to the search for queens.
    searched: usize,
    /// How many queens that search finds.
    queens: usize,
    walks: usize,
    /// How many of the walks meet a queen: 0 or 1.
    attacks: usize,
}

type Count = fn(&Tally) -> usize;

const MISCOUNTS: Mistakes<Count> = mistakes![
    /// counts nothing. The count that you return is always 0.
    const NOTHING: Count = |_| 0;
    /// counts just the search for queens. The looks in `sees_queen` must reach the same count, and
    /// not a copy of it.
    const SEARCH_ONLY: Count = |it| it.searched;
    /// counts just the walks. The search for queens looks at squares too, even empty ones.
    const WALKS_ONLY: Count = |it| it.looks.len() - it.searched;
    /// counts a look in the search for queens only if it finds one. A look at an empty square
    /// counts too.
    const QUEENS_AND_WALKS: Count = |it| it.queens + WALKS_ONLY(it);
    /// counts only the looks that find a queen. A look at an empty square counts too.
    const QUEENS_ONLY: Count = |it| it.queens + it.attacks;
    /// is one short whenever there is an attack. A look counts even if a `return` comes straight
    /// after it.
    const ONE_SHORT: Count = |it| it.looks.len() - it.attacks;
    /// is two short whenever there is an attack. In both functions, a look counts even if a
    /// `return` comes after it.
    const TWO_SHORT: Count = |it| it.looks.len() - 2 * it.attacks;
    /// counts one extra for each walk that reaches the edge. A step off the edge is not a look.
    const STEPS_OFF: Count = |it| it.looks.len() + it.walks - it.attacks;
    /// counts one extra for each walk. Calling `sees_queen` is not a look in itself.
    const CALLS_TOO: Count = |it| it.looks.len() + it.walks;
    /// counts a whole walk as one look. Each square on the way is a look.
    const CALLS_ONLY: Count = |it| it.searched + it.walks;
    /// always counts 64 for the search for queens. That search ends early if there is an attack.
    const WHOLE_SEARCH: Count = |it| 64 + WALKS_ONLY(it);
    /// counts each square only once. Repeats count too.
    const NO_REPEATS: Count = |it| Square::all().filter(|at| it.looks.contains(at)).count();
];

pub fn of_count_looks(check: Check<Board, (bool, usize)>) -> Check<Board, (bool, usize)> {
    check
        .mistakes_by(MISCOUNTS, |count, board| {
            (boards::is_safe(board), count(&tally(board)))
        })
        .complaint(|board, right, got| match right.0 == got.0 {
            true => "Your `count_looks` gives the wrong count for this board.".into(),
            false => common::wrong_verdict("Your code", board),
        })
        .feature("there is a queen", |it| it.queens().count() > 0)
        .feature("there are several queens", |it| it.queens().count() > 1)
        .feature("the board is safe", boards::is_safe)
        .feature("two queens attack", |it| !boards::is_safe(it))
}

fn tally(board: &Board) -> Tally {
    let mut tally = Tally::default();
    for square in Square::all() {
        tally.searched += 1;
        tally.looks.push(square);
        tally.queens += usize::from(board[square]);
        for way in Direction::ALL.into_iter().filter(|_| board[square]) {
            tally.walks += 1;
            if square
                .ray(way)
                .inspect(|&it| tally.looks.push(it))
                .any(|it| board[it])
            {
                tally.attacks = 1;
                return tally;
            }
        }
    }
    tally
}
