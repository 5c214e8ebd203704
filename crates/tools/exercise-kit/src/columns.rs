//! Boards held as permutations: `columns[row]` is that row's column.

use std::ops::Range;

use queens_board::{SIZE, Square};

use crate::{Typed, Words, show};

/// Each number from 0 to 7 once. It is typed as eight words.
pub struct Columns(pub Vec<usize>);

impl Typed for Columns {
    fn write(&self, words: &mut Words) {
        self.0.iter().for_each(|col| words.push(col));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let mut columns = Vec::new();
        for _ in 0..SIZE {
            let col = words.number(0, SIZE - 1);
            let col = col.map_err(|reason| format!("a board is eight columns, and {reason}"))?;
            if columns.contains(&col) {
                return Err(format!("column {col} comes twice in one permutation"));
            }
            columns.push(col);
        }
        Ok(Self(columns))
    }
}

/// The lists of this length in which each number is one that `may_follow` those before it. They
/// come sorted.
pub fn lists(
    length: usize,
    numbers: Range<usize>,
    may_follow: fn(&[usize], usize) -> bool,
) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..length {
        for list in std::mem::take(&mut lists) {
            let allowed = numbers.clone().filter(|&next| may_follow(&list, next));
            lists.extend(allowed.map(|next| [&list[..], &[next]].concat()));
        }
    }
    lists
}

/// Every order of the numbers below `n`, sorted.
pub fn orders(n: usize) -> Vec<Vec<usize>> {
    lists(n, 0..n, |list, next| !list.contains(&next))
}

/// The solutions, the boards with a single attack, which is easy to miss, and some with more.
pub fn samples() -> Vec<Vec<usize>> {
    let all = orders(SIZE).into_iter().enumerate();
    let kept = all.filter(|(index, it)| index % 401 == 0 || attacks(it).nth(1).is_none());
    kept.map(|(_, order)| order).collect()
}

/// Does no queen share a diagonal with another?
pub fn is_solution(columns: &[usize]) -> bool {
    attacks(columns).next().is_none()
}

/// The queens, from the top row down. Numbers that are off the board are left out.
pub fn queens(columns: &[usize]) -> Vec<Square> {
    let rows = columns.iter().enumerate();
    Vec::from_iter(rows.filter_map(|(row, &col)| Square::new(row, col)))
}

/// The board, with the list under it.
pub fn draw(columns: &[usize]) -> String {
    show::captioned(&show::queens(&queens(columns)), &format!("{columns:?}"))
}

/// The rows of each two queens who share a diagonal.
fn attacks(columns: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = (1..columns.len()).flat_map(|bottom| (0..bottom).map(move |top| (top, bottom)));
    pairs.filter(|&(top, bottom)| columns[top].abs_diff(columns[bottom]) == bottom - top)
}
