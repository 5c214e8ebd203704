//! Judging five in a row, rightly or with a bug.

use queens_board::Direction::{self, East, South, SouthEast, SouthWest};

/// The length of the board's side.
pub const SIZE: usize = 19;

/// Each point holds 'X', 'O' or '.'.
pub type Grid = [[char; SIZE]; SIZE];

/// One way along each kind of line, with the line's name.
pub const LINES: [(Direction, &str); 4] = [
    (East, "row"),
    (South, "column"),
    (SouthEast, "falling diagonal"),
    (SouthWest, "rising diagonal"),
];

/// How a referee goes wrong, if it does.
#[derive(Clone, Copy, PartialEq)]
pub enum Referee {
    /// It has no bug.
    Right,
    /// It never looks along this one of the [`LINES`].
    Skips(Direction),
    /// It looks along rows and columns alone.
    NoDiagonals,
    /// It knows this player alone.
    Only(char),
    /// It takes this index, of a row or a column, to be off the board.
    BlindTo(usize),
    /// It starts runs only where both indexes are below this one.
    StartsBelow(usize),
    /// It wants at least this many in a line.
    Needs(usize),
    /// It lets no longer run win.
    ExactlyFive,
    /// It counts on across empty points.
    JumpsGaps,
    /// It counts on across the other player's marks.
    JumpsRivals,
    /// It counts the other player's marks as part of a run.
    CountsRivals,
    /// It takes the rows to lie end to end.
    Wraps,
}

impl Referee {
    /// The players who have won, in the row-major order of their runs.
    pub fn winners(self, grid: &Grid) -> Vec<char> {
        let mut winners = Vec::new();
        for (index, &mark) in grid.as_flattened().iter().enumerate() {
            if mark != '.'
                && !winners.contains(&mark)
                && self.starts_a_win(grid, index / SIZE, index % SIZE)
            {
                winners.push(mark);
            }
        }
        winners
    }

    fn starts_a_win(self, grid: &Grid, row: usize, col: usize) -> bool {
        let player = grid[row][col];
        LINES.into_iter().any(|(way, _)| {
            let (down, across) = way.step();
            let at = |n| self.mark_at(grid, row as isize + n * down, col as isize + n * across);
            let run = (0..).map_while(at).take_while(|&mark| match self {
                Self::JumpsGaps => mark == player || mark == '.',
                Self::JumpsRivals | Self::CountsRivals => mark != '.',
                _ => mark == player,
            });
            let counted = run.filter(|&mark| mark == player || self == Self::CountsRivals);
            let length = counted.count();
            match self {
                Self::Skips(skipped) if way == skipped => false,
                Self::NoDiagonals if down * across != 0 => false,
                Self::Only(known) if player != known => false,
                Self::StartsBelow(limit) if row.max(col) >= limit => false,
                Self::Needs(least) => length >= least,
                Self::ExactlyFive => length == 5 && at(-1) != Some(player),
                _ => length >= 5,
            }
        })
    }

    fn mark_at(self, grid: &Grid, row: isize, col: isize) -> Option<char> {
        let is_seen = |index: isize| {
            usize::try_from(index).is_ok_and(|it| it < SIZE && self != Self::BlindTo(it))
        };
        let flat = usize::try_from(row * SIZE as isize + col).ok()?;
        let mark = grid.as_flattened().get(flat).copied();
        mark.filter(|_| self == Self::Wraps || (is_seen(row) && is_seen(col)))
    }
}
