//! The faulty referees. Reading this file shows you the bugs.

use exercise_kit::common::referee::{Referee, SIZE};
use exercise_kit::{Mistakes, mistakes};
use queens_board::Direction::{South, SouthEast, SouthWest};

/// A referee, and where a report says to look while no case catches it.
type Bug = (Referee, &'static str);

pub const BUGS: Mistakes<Bug> = mistakes![
    /// never looks down columns
    const NO_COLUMNS: Bug = (Referee::Skips(South), "the direction of a run");
    /// never looks along falling diagonals
    const NO_FALLING: Bug = (Referee::Skips(SouthEast), "the direction of a run");
    /// never looks along rising diagonals
    const NO_RISING: Bug = (Referee::Skips(SouthWest), "the direction of a run");
    /// forgets one of the players
    const ONLY_X: Bug = (Referee::Only('X'), "who wins");
    /// leaves out the last row and the last column
    const OFF_BY_ONE: Bug = (Referee::BlindTo(SIZE - 1), "where a run lies on the board");
    /// misses a run that is longer than it needs to be
    const EXACTLY_FIVE: Bug = (Referee::ExactlyFive, "the length of a run");
    /// accepts a run that is too short
    const FOUR_WIN: Bug = (Referee::Needs(4), "the length of a run");
    /// keeps counting across an empty point
    const JUMPS_GAPS: Bug = (Referee::JumpsGaps, "what can break a run");
    /// keeps counting across the other player's mark
    const JUMPS_RIVALS: Bug = (Referee::JumpsRivals, "what can break a run");
    /// wraps round from the end of one row to the start of the next
    const WRAPS: Bug = (Referee::Wraps, "what happens at the edge of the board");
];
