//! A board given as arguments, as in chapter 1: `3,6 5,4`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use queens_board::{ParseSquareError, Square};

/// A file that exists wins, even one called `3,6`. And `0,9` is a bad square, not a missing file.
pub fn is_meant(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let belongs = |mark: char| mark.is_ascii_digit() || ",[] -".contains(mark);
    text.contains(',') && text.chars().all(belongs) && !argument.exists()
}

/// In the order given, without repeats. Several may be put in quotes together.
pub fn parse<'a>(
    words: impl Iterator<Item = &'a PathBuf>,
) -> Result<Vec<Square>, ParseSquareError> {
    let mut queens = Vec::new();
    for word in words.map(|word| word.to_string_lossy()) {
        match word.matches(',').count() {
            ..=1 => queens.push(word.parse()),
            _ => queens.extend(word.split_whitespace().map(str::parse)),
        }
    }
    let mut seen = BTreeSet::new();
    queens.retain(|queen| queen.as_ref().map_or(true, |&queen| seen.insert(queen)));
    queens.into_iter().collect()
}
