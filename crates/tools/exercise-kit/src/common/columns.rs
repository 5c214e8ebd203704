//! Boards held as permutations: `columns[row]` is that row's column.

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

/// Every order of the numbers below `n`, sorted.
pub fn orders(n: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    for_each_order(n, &mut |order| all.push(order.to_vec()));
    all
}

/// The solutions, the boards with a single attack, which is easy to miss, and some with more.
pub fn samples() -> Vec<Vec<usize>> {
    let (mut samples, mut seen) = (Vec::new(), 0);
    for_each_order(SIZE, &mut |order| {
        if seen % 401 == 0 || !has_attacks(order, 2) {
            samples.push(order.to_vec());
        }
        seen += 1;
    });
    samples
}

/// Does no queen share a diagonal with another?
pub fn is_solution(columns: &[usize]) -> bool {
    !has_attacks(columns, 1)
}

/// The queens, from the top row down. Numbers that are off the board are left out.
pub fn queens(columns: &[usize]) -> Vec<Square> {
    let rows = columns.iter().enumerate();
    rows.filter_map(|(row, &col)| Square::new(row, col))
        .collect()
}

/// The board, with the list under it.
pub fn draw(columns: &[usize]) -> String {
    show::captioned(&show::queens(&queens(columns)), &format!("{columns:?}"))
}

fn has_attacks(columns: &[usize], at_least: usize) -> bool {
    let mut attacks = 0;
    for bottom in 1..columns.len() {
        for top in 0..bottom {
            attacks += usize::from(columns[top].abs_diff(columns[bottom]) == bottom - top);
        }
        if attacks >= at_least {
            return true;
        }
    }
    false
}

fn for_each_order(n: usize, visit: &mut dyn FnMut(&[usize])) {
    let mut order: Vec<usize> = (0..n).collect();
    visit(&order);
    // As with a dictionary: raise the last place that can be raised, and put the rest in order.
    while let Some(place) = (1..n).rfind(|&place| order[place - 1] < order[place]) {
        let next_up = (place..n).rfind(|&later| order[later] > order[place - 1]);
        order.swap(place - 1, next_up.unwrap_or(place));
        order[place..].reverse();
        visit(&order);
    }
}
