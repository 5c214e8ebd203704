//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::referee::{LINES, Referee, SIZE};
use exercise_kit::{Check, Mistakes, mistakes};

use crate::position::{Position, Run, points};

const REFEREES: Mistakes<Referee> = mistakes![
    /// looks along neither diagonal.
    const NO_DIAGONALS: Referee = Referee::NoDiagonals;
    /// looks only for X. O can win too.
    const ONLY_X: Referee = Referee::Only('X');
    /// looks only for O. X can win too.
    const ONLY_O: Referee = Referee::Only('O');
    /// lets four marks win. Four marks are not enough.
    const FOUR_WIN: Referee = Referee::Needs(4);
    /// wants six in a line. A run of exactly five wins, and its first mark is one of the five.
    const NEEDS_SIX: Referee = Referee::Needs(6);
    /// wants five and no more. A longer run wins too.
    const EXACTLY_FIVE: Referee = Referee::ExactlyFive;
    /// keeps counting across an empty point. A gap breaks a run.
    const JUMPS_GAPS: Referee = Referee::JumpsGaps;
    /// keeps counting across the other player's mark. That breaks a run.
    const JUMPS_RIVALS: Referee = Referee::JumpsRivals;
    /// counts the other player's marks as part of a run. All five must be the same.
    const ANY_MARK: Referee = Referee::CountsRivals;
    /// never sees the last row or the last column. Index 18 is on the board.
    const NO_LAST_INDEX: Referee = Referee::BlindTo(SIZE - 1);
    /// never sees the first row or the first column. Index 0 is on the board.
    const NO_FIRST_INDEX: Referee = Referee::BlindTo(0);
    /// starts a run only in the first 15 rows and columns. A run along a row can lie in the bottom
    /// row, so each direction needs its own limits.
    const ONE_LIMIT_FOR_ALL: Referee = Referee::StartsBelow(SIZE - 4);
    /// wraps round from one side of the board to the other. The edge breaks a run.
    const WRAPS: Referee = Referee::Wraps;
];

pub fn of_winner(check: Check<Position, Option<char>>) -> Check<Position, Option<char>> {
    let judge = |referee: Referee, it: &Position| referee.winners(&it.grid).first().copied();
    let has = |it: &Position, mark| it.grid.as_flattened().contains(&mark);
    let empty_wins = "lets five empty points win. An empty point belongs to neither player.";
    let mut check = check
        .complaint(|_, right, _| match right {
            Some(it) => format!("{it} has five in a line here, but your `winner` does not say so."),
            None => "Nobody has five in a line here, but your `winner` names a winner.".to_owned(),
        })
        .mistakes_by(REFEREES, judge)
        .known("never finds a winner.", |_| None)
        .known(empty_wins, first_five_alike)
        .known("names X, whoever has won.", |it| it.winner.and(Some('X')))
        .feature("somebody has won", |it| it.winner.is_some())
        .feature("nobody has won", |it| it.winner.is_none())
        .feature("O has won", |it| it.winner == Some('O'))
        .feature("both players have marks", move |it| {
            has(it, 'X') && has(it, 'O')
        })
        .feature("the marks are not all in one line", |it| it.runs.len() > 1)
        .feature("a line of marks has a gap", |it| {
            it.runs.iter().any(|run| run.marks.contains('.'))
        })
        .feature("a mark is on the edge", |it| uses(it, 0) || uses(it, 18))
        .feature("a mark is in the last row or the last column", |it| {
            uses(it, 18)
        })
        .feature("a mark is in the first row or the first column", |it| {
            uses(it, 0)
        });
    for (way, line) in LINES {
        let skips = move |it: &Position| judge(Referee::Skips(way), it);
        let lies_along = move |it: &Position| it.runs.iter().any(|run| run.way == way);
        check = check
            .known(format!("never looks along a {line}."), skips)
            .feature(format!("marks lie along a {line}"), lies_along);
    }
    check
}

/// Is there a mark in the row or the column with this index?
fn uses(it: &Position, index: usize) -> bool {
    (0..SIZE).any(|other| it.grid[index][other] != '.' || it.grid[other][index] != '.')
}

/// What the first five equal points in a line hold, even if it is '.'.
fn first_five_alike(it: &Position) -> Option<char> {
    let at = |(row, col): (usize, usize)| it.grid[row][col];
    let mut runs = points().flat_map(|start| LINES.map(|(way, _)| Run::new(start, way, ".....")));
    runs.find_map(|run| {
        let mark = at(run.points().next()?);
        (run.fits() && run.points().all(|point| at(point) == mark)).then_some(mark)
    })
}
