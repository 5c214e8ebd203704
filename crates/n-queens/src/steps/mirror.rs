//! Step 4: the reflection of a solution is another solution, so search half and double.

use super::bit_masks::{Row, completions};
use crate::{Progress, Size};

// ANCHOR: count
/// Counts the solutions with the first queen in the left half or the middle.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let openings = openings(size);
    progress.start(openings.len());
    openings
        .iter()
        .map(|opening| opening.copies * completions(opening.next_row))
        .inspect(|_| progress.finish_job())
        .sum()
}

/// The start of a board, which may stand for its reflection as well.
pub(crate) struct Opening {
    pub(crate) next_row: Row,
    pub(crate) copies: u64,
}

/// The places for the first queen, without the reflections of earlier ones.
pub(crate) fn openings(size: Size) -> Vec<Opening> {
    let last_col = size.get() - 1;
    (0..=last_col / 2)
        .map(|col| Opening {
            next_row: Row::top(size).place(1 << (last_col - col)),
            // The middle column of an odd board is its own reflection.
            copies: if col == last_col - col { 1 } else { 2 },
        })
        .collect()
}
// ANCHOR_END: count
