//! A split of a board's lines between the light queens and the dark ones.

use std::ops::Range;

use exercise_kit::{Typed, Words};

use crate::masks::{LARGEST, placements};

/// The light queens' lines, from 1.
pub struct Split {
    pub size: usize,
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
}

impl Split {
    pub fn new(size: usize, rows: &[usize], cols: &[usize]) -> Self {
        let (rows, cols) = (rows.to_vec(), cols.to_vec());
        Self { size, rows, cols }
    }

    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        let lines =
            move |set: u32| Vec::from_iter((1..=size).filter(|it| set >> (it - 1) & 1 == 1));
        let split = move |sets: u32| Self::new(size, &lines(sets >> size), &lines(sets));
        (0..1 << (2 * size))
            .map(split)
            .filter(|it| it.fault().is_none())
    }

    /// Why these lines are not a split.
    pub fn fault(&self) -> Option<String> {
        let size = self.size;
        for lines in [&self.rows, &self.cols] {
            if ![&[0][..], lines, &[size + 1]]
                .concat()
                .is_sorted_by(|a, b| a < b)
            {
                return Some(format!(
                    "{lines:?} must be different lines from 1 to {size}, in order"
                ));
            }
            if of_parity(lines, 1).len() != of_parity(lines, 0).len() + size % 2 {
                let rule = "must have as many odd lines as even, or one more on an odd board";
                return Some(format!("{lines:?} {rule}"));
            }
        }
        let rule = "the light queens need as many rows as columns";
        (self.rows.len() != self.cols.len()).then(|| rule.to_owned())
    }

    pub fn quarters(&self) -> [Vec<u64>; 4] {
        self.quarters_from(1..self.size + 1, [0, 1])
    }

    /// The dark queens take what is left of `lines`, and C's and D's columns have these parities.
    pub fn quarters_from(&self, lines: Range<usize>, [c, d]: [usize; 2]) -> [Vec<u64>; 4] {
        let left = |light: &[usize]| Vec::from_iter(lines.clone().filter(|it| !light.contains(it)));
        let (dark_rows, dark_cols) = (left(&self.rows), left(&self.cols));
        [
            placements(&of_parity(&self.rows, 1), &of_parity(&self.cols, 1)),
            placements(&of_parity(&self.rows, 0), &of_parity(&self.cols, 0)),
            placements(&of_parity(&dark_rows, 1), &of_parity(&dark_cols, c)),
            placements(&of_parity(&dark_rows, 0), &of_parity(&dark_cols, d)),
        ]
    }

    /// Did this square's row and column both go to its own colour?
    fn offers(&self, row: usize, col: usize) -> bool {
        let is_light = row % 2 == col % 2;
        self.rows.contains(&row) == is_light && self.cols.contains(&col) == is_light
    }

    /// The right count, by backtracking, so that it does not depend on the method being tested.
    pub fn completions(&self, cols: &[usize]) -> u64 {
        let row = cols.len();
        if row == self.size {
            return 1;
        }
        (1..=self.size)
            .filter(|&col| self.offers(row + 1, col))
            .filter(|&col| (0..row).all(|up| ![0, row - up].contains(&cols[up].abs_diff(col))))
            .map(|col| self.completions(&[cols, &[col]].concat()))
            .sum()
    }

    pub fn draw(&self) -> String {
        let Self { size, rows, cols } = self;
        let mut text = format!("  light_rows {rows:?}\n  light_cols {cols:?}\n\n    ");
        text.extend((1..=*size).map(|col| format!("{col:>2}")));
        for row in 1..=*size {
            text += &format!("\n  {row:>2}");
            for col in 1..=*size {
                let letter = [[" B", " D"], [" C", " A"]][row % 2][col % 2];
                text += if self.offers(row, col) { letter } else { " ." };
            }
        }
        text
    }
}

fn of_parity(lines: &[usize], parity: usize) -> Vec<usize> {
    Vec::from_iter(lines.iter().copied().filter(|it| it % 2 == parity))
}

impl Typed for Split {
    fn write(&self, words: &mut Words) {
        (self.size, self.rows.clone(), self.cols.clone()).write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let (size, (rows, cols)) = (words.number(1, LARGEST)?, words.read()?);
        Ok(Self { size, rows, cols })
    }
}
