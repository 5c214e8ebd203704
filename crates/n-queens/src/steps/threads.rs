//! Step 5: cut the search into jobs that share nothing, and give them to every core.

use rayon::prelude::*;

use super::bit_masks::completions;
use super::mirror::{Opening, openings};
use crate::{Progress, Size};

/// Three rows make over a thousand jobs from N = 16, so no core waits long for the last one.
const ROWS_IN_A_JOB: usize = 3;

// ANCHOR: count
/// Counts the solutions as the mirror step does, on all of rayon's threads.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let mut jobs = openings(size);
    for _ in 1..ROWS_IN_A_JOB.min(size.get()) {
        jobs = jobs.iter().flat_map(one_row_longer).collect();
    }
    progress.start(jobs.len());
    jobs.par_iter()
        .map(|job| job.copies * completions(job.next_row))
        .inspect(|_| progress.finish_job())
        .sum()
}

/// Every way to add one queen to an opening.
fn one_row_longer(opening: &Opening) -> impl Iterator<Item = Opening> {
    opening.next_row.choices().map(|queen| Opening {
        next_row: opening.next_row.place(queen),
        copies: opening.copies,
    })
}
// ANCHOR_END: count
