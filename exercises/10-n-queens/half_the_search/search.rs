//! The `search` that your `count` is given. It notes each column that it is asked about.

use std::cell::RefCell;
use std::sync::OnceLock;

use exercise_kit::{Between, boards};

pub type Size = Between<1, 12>;
pub type Search<'a> = &'a dyn Fn(usize) -> u64;
pub type Count = fn(usize, Search) -> u64;

/// A total, and the columns that were searched for it.
#[derive(Debug)]
pub struct Counted {
    size: usize,
    pub total: u64,
    pub searched: Vec<usize>,
}

impl Counted {
    /// The searches in order, each moved to the left half. Either half may be the one searched.
    pub fn pairs(&self) -> Vec<usize> {
        let reflection = |col| (self.size - 1).checked_sub(col).unwrap_or(col);
        boards::sorted(self.searched.iter().map(|&col| col.min(reflection(col))))
    }
}

impl PartialEq for Counted {
    fn eq(&self, other: &Self) -> bool {
        self.total == other.total && self.pairs() == other.pairs()
    }
}

pub fn watch(count: Count, &Between(size): &Size) -> Counted {
    let (counts, searched) = (by_column(size), RefCell::new(Vec::new()));
    let total = count(size, &|col| {
        searched.borrow_mut().push(col);
        counts.get(col).copied().unwrap_or(0)
    });
    Counted {
        size,
        total,
        searched: searched.take(),
    }
}

pub fn halves(size: usize, search: Search) -> u64 {
    (0..size / 2).map(|col| 2 * search(col)).sum()
}

pub fn middle(size: usize, search: Search) -> u64 {
    if size % 2 == 1 { search(size / 2) } else { 0 }
}

pub fn draw(&Between(size): &Size) -> String {
    let cols: String = (0..size).map(|col| format!("{col:>5}")).collect();
    let counts = String::from_iter(by_column(size).iter().map(|count| format!("{count:>5}")));
    format!("  The board is {size} by {size}.\n\n  col        {cols}\n  search(col){counts}")
}

/// The number of solutions for each column of the top queen. Each size is searched only once.
pub fn by_column(size: usize) -> &'static [u64] {
    static COUNTS: [OnceLock<Vec<u64>>; 13] = [const { OnceLock::new() }; 13];
    COUNTS[size].get_or_init(|| {
        let count = |col: usize| completions(((1 << size) - 1) ^ 1 << col, 1 << col >> 1, 2 << col);
        let left = Vec::from_iter((0..size.div_ceil(2)).map(count));
        (0..size).map(|col| left[col.min(size - 1 - col)]).collect()
    })
}

fn completions(empty_cols: u32, falling: u32, rising: u32) -> u64 {
    let mut free = empty_cols & !(falling | rising);
    let mut count = u64::from(empty_cols == 0);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        count += completions(empty_cols ^ bit, (falling | bit) >> 1, (rising | bit) << 1);
    }
    count
}
