//! Placements, as masks of their diagonals.

use exercise_kit::{Typed, Words};

/// The size of the largest board.
pub const LARGEST: usize = 10;

#[derive(PartialEq)]
pub struct Mask(pub u64);

pub type Lists = (Vec<Mask>, Vec<Mask>);
pub type Pairs = fn(&[u64], &[u64]) -> u64;

pub fn call(code: Pairs, (first, second): &Lists) -> u64 {
    let [first, second] = [first, second].map(|it| Vec::from_iter(it.iter().map(|mask| mask.0)));
    code(&first, &second)
}

pub fn pairs(first: &[u64], second: &[u64]) -> u64 {
    pairs_where(first, second, |one, other| one & other == 0)
}

pub fn pairs_where(first: &[u64], second: &[u64], counts: fn(u64, u64) -> bool) -> u64 {
    let partners = |&one: &u64| second.iter().filter(|&&other| counts(one, other)).count();
    first.iter().map(partners).sum::<usize>() as u64
}

/// The safe ways to give each row one of the columns. Lines that cannot be filled have none.
pub fn placements(rows: &[usize], cols: &[usize]) -> Vec<u64> {
    if rows.len() != cols.len() || rows.iter().chain(cols).any(|&line| line > LARGEST) {
        return Vec::new();
    }
    let Some((row, later_rows)) = rows.split_first() else {
        return vec![0];
    };
    let mut found = Vec::new();
    for (nth, col) in cols.iter().enumerate() {
        let queen = 1 << (row + col) | 1 << (32 + LARGEST + row - col);
        let rests = placements(later_rows, &[&cols[..nth], &cols[nth + 1..]].concat());
        let safe = rests.iter().filter(|&rest| rest & queen == 0);
        found.extend(safe.map(|rest| rest | queen));
    }
    found
}

pub fn draw((first, second): &Lists) -> String {
    let list =
        |it: &[Mask]| Vec::from_iter(it.iter().map(|it| format!("{:#06b}", it.0))).join(", ");
    format!("  first   [{}]\n  second  [{}]", list(first), list(second))
}

impl Typed for Mask {
    fn write(&self, words: &mut Words) {
        words.push(format!("{:04b}", self.0));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let word = words.take("a mask")?;
        let mask = u64::from_str_radix(word.trim_start_matches("0b"), 2).map(Self);
        mask.map_err(|_| format!("{word:?} is not a mask of up to 64 ones and zeros"))
    }
}
