//! Step 6: the [plain colour split](super::plain_colour_split), tuned. Read that one first.
//!
//! The idea is Sergii Cherepanov's, from [ColorSplit](https://github.com/SergeyChere/colorsplit-nqueens).
//!
//! The sum is the same: for every split, the pairs of light placements times the pairs of dark
//! ones. Five improvements make it quick, and [`Tuning`] can turn three of them off.
//!
//! | Improvement | What it does | Where |
//! |---|---|---|
//! | tables | gives each placement a bit, so one `&` tests many pairs | `table`, `bands`, `pairs` |
//! | vectors | takes those bits hundreds at a time | `vectors`, `pairs` |
//! | views | counts one of each split's eight views | `symmetry` |
//! | room | skips splits that have too few diagonals | `room` |
//! | threads | shares the splits between the cores | `round` |
//!
//! The other files do what the plain version does:
//!
//! | Plain | Tuned |
//! |---|---|
//! | `Lines` and `choices` | `lines` and `menu` |
//! | `quarter` | `placements` |
//! | one turn of the outer loop, with so many queens in B | `round` |
//! | the inner loops, for one set of A's rows | `job` |
//! | `solutions += light * dark` | `counts` |

mod bands;
mod counts;
mod job;
mod lines;
mod menu;
mod pairs;
mod placements;
mod room;
mod round;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod vectors;

use rayon::prelude::*;

use crate::{Progress, Size};
use lines::Parity;
use round::Round;
use symmetry::THIRDS;
pub use vectors::Vectors;

/// Which improvements to use. All are on by default, and no choice changes the count.
///
/// ```
/// use n_queens::steps::colour_split::Tuning;
/// use n_queens::{Progress, Size};
///
/// let mut tuning = Tuning::default();
/// tuning.views = false;
/// assert_eq!(tuning.count(Size::new(8).unwrap(), &Progress::default()), 92);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tuning {
    /// Which vector instructions may be used.
    pub vectors: Vectors,
    /// Whether one split may stand for its rotations and reflections.
    pub views: bool,
    /// Whether to skip the splits whose queens cannot find enough diagonals.
    pub room: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            vectors: Vectors::Best,
            views: true,
            room: true,
        }
    }
}

impl Tuning {
    /// Counts the solutions with these improvements, on all of rayon's threads.
    pub fn count(self, size: Size, progress: &Progress) -> u64 {
        let rounds: Vec<Round> = (0..=Parity::Odd.lines(size))
            .into_par_iter()
            .map(|odd_queens| Round::new(size, odd_queens, self))
            .collect();
        progress.start(rounds.iter().map(Round::jobs).sum());
        let level = self.vectors.level();
        let thirds: u64 = rounds
            .iter()
            .map(|round| round.count(level, progress))
            .sum();
        thirds / THIRDS
    }
}

/// Counts the solutions by colour, on all of rayon's threads.
pub fn count(size: Size, progress: &Progress) -> u64 {
    Tuning::default().count(size, progress)
}
