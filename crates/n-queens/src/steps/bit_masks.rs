//! Step 3: forget where the queens are, and keep only what they leave of the next row.

use std::iter;

use crate::{Progress, Size};

/// Counts the solutions by backtracking over three bit masks.
pub fn count(size: Size, progress: &Progress) -> u64 {
    let top = Row::top(size);
    progress.start(size.get());
    top.choices()
        .map(|queen| completions(top.place(queen)))
        .inspect(|_| progress.finish_job())
        .sum()
}

// ANCHOR: row
/// The next row to fill. Written in binary, each mask is a picture of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// The columns that still need a queen.
    empty_cols: u32,
    /// The squares attacked along a falling diagonal.
    falling: u32,
    /// The squares attacked along a rising diagonal.
    rising: u32,
}

impl Row {
    /// The top row of an empty board.
    pub(crate) fn top(size: Size) -> Self {
        Self {
            empty_cols: (1 << size.get()) - 1,
            falling: 0,
            rising: 0,
        }
    }

    /// The row below, once this row has a queen on the one bit of `queen`.
    pub(crate) fn place(self, queen: u32) -> Self {
        Self {
            empty_cols: self.empty_cols & !queen,
            falling: (self.falling | queen) >> 1,
            rising: (self.rising | queen) << 1,
        }
    }
    // ANCHOR_END: row

    // ANCHOR: search
    /// Each square that nothing attacks, as a mask of one bit.
    pub(crate) fn choices(self) -> impl Iterator<Item = u32> {
        let mut free = self.empty_cols & !(self.falling | self.rising);
        iter::from_fn(move || {
            let lowest = free & free.wrapping_neg();
            free &= !lowest;
            (lowest != 0).then_some(lowest)
        })
    }
}

/// Counts the ways to fill this row and all those below it.
pub(crate) fn completions(row: Row) -> u64 {
    if row.empty_cols == 0 {
        return 1;
    }
    row.choices()
        .map(|queen| completions(row.place(queen)))
        .sum()
}
// ANCHOR_END: search
