//! A single row of the board, as the input to an exercise.

use std::array;

use queens_board::SIZE;

use crate::{Typed, Words};

/// Eight squares, in which `true` is a queen. It is typed like `..Q...Q.`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OneRow(pub [bool; SIZE]);

impl OneRow {
    /// All 256, those with the fewest queens first.
    pub fn all() -> Vec<Self> {
        let row = |bits: usize| Self(array::from_fn(|col| bits >> col & 1 == 1));
        let mut rows = Vec::from_iter((0..1 << SIZE).map(row));
        rows.sort_by_key(|row| row.queens().len());
        rows
    }

    /// The indexes of its queens, from the left.
    pub fn queens(self) -> Vec<usize> {
        (0..SIZE).filter(|&col| self.0[col]).collect()
    }

    /// The squares, under their indexes.
    pub fn draw(&self) -> String {
        let marks = String::from_iter(self.marks().into_iter().flat_map(|mark| [' ', mark]));
        format!("  index  0 1 2 3 4 5 6 7\n  row   {marks}")
    }

    fn marks(self) -> [char; SIZE] {
        self.0.map(|queen| if queen { 'Q' } else { '.' })
    }
}

impl Typed for OneRow {
    fn write(&self, words: &mut Words) {
        words.push(String::from_iter(self.marks()));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.parse("a row: write eight marks, like ..Q...Q.", |word| {
            let is_spelt = |row: &Self| String::from_iter(row.marks()).eq_ignore_ascii_case(word);
            Self::all().into_iter().find(is_spelt)
        })
    }
}
