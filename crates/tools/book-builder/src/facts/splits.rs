//! Splits of a board by colour, worked out as a reader would on paper.

use anyhow::{Context, Result};
use itertools::Itertools;
use queens_board::Square;

use super::{Fact, show};

pub const FACTS: &[Fact] = &[
    ("splits SIZE", |it| show(splits(it[0].parse()?))),
    ("split-solutions LIGHT-ROWS LIGHT-COLUMNS", |it| {
        show(Split::new(it[0], it[1])?.solutions().len())
    }),
    // The queens in quarter B of the first solution that has so many in quarter A.
    ("queens-in-b-given-a SIZE COUNT", |it| {
        let within = |cols: &[usize], parity| {
            let rows = cols.iter().skip(parity).step_by(2);
            rows.filter(|&col| col % 2 == parity).count()
        };
        let (size, in_a) = (it[0].parse()?, it[1].parse::<usize>()?);
        let cols = first_solution(size, &[], &|cols| within(cols, 0) == in_a);
        show(within(&cols.context("no solution has so many")?, 1))
    }),
];

/// The letter of the quarter that a square belongs to.
pub fn quarter(square: Square) -> char {
    [['A', 'C'], ['D', 'B']][square.row() % 2][square.col() % 2]
}

/// The size of the board that the book works by hand.
pub const SMALL: usize = 6;

/// The rows and columns of the light queens on the small board, counted from 0.
pub struct Split {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl Split {
    /// Takes a digit for each line, counted from 1.
    pub fn new(rows: &str, cols: &str) -> Result<Self> {
        let [rows, cols] = [rows, cols].map(|digits| {
            let line = |digit| ('1'..).take(SMALL).position(|known| known == digit);
            let lines: Option<Vec<usize>> = digits.chars().map(line).collect();
            lines.with_context(|| format!("{digits} must be digits from 1 to {SMALL}"))
        });
        let (rows, cols) = (rows?, cols?);
        Ok(Self { rows, cols })
    }

    /// The squares of these quarters whose row and column both went to the square's own colour.
    pub fn squares(&self, letters: &str) -> Vec<Square> {
        let is_on_offer = |square: &Square| {
            square.row().max(square.col()) < SMALL
                && letters.contains(quarter(*square))
                && self.rows.contains(&square.row()) != square.is_dark()
                && self.cols.contains(&square.col()) != square.is_dark()
        };
        Square::all().filter(is_on_offer).collect()
    }

    /// Every safe way to put a queen on each of the rows that these quarters have.
    pub fn placements(&self, letters: &str) -> Vec<Vec<Square>> {
        let squares = self.squares(letters);
        let rows = squares.chunk_by(|a, b| a.row() == b.row());
        let boards = rows.map(<[_]>::to_vec).multi_cartesian_product();
        boards.filter(|queens| is_safe(queens)).collect()
    }

    /// Found without multiplying, so that they are a check on the book's product.
    pub fn solutions(&self) -> Vec<Vec<Square>> {
        let mut boards = self.placements("ABCD");
        boards.retain(|queens| queens.len() == SMALL);
        boards
    }
}

fn is_safe(queens: &[Square]) -> bool {
    let mut pairs = queens.iter().tuple_combinations();
    pairs.all(|(a, b)| a.direction_to(*b).is_none())
}

/// How many splits have the right number of lines in each quarter.
pub fn splits(size: u64) -> u64 {
    let choose = |from: u64, count| (0..count).fold(1, |ways, nth| ways * (from - nth) / (nth + 1));
    let ways = |in_b| choose(size.div_ceil(2), in_b + size % 2) * choose(size / 2, in_b);
    (0..=size / 2).map(|in_b| ways(in_b).pow(2)).sum()
}

fn first_solution(
    size: usize,
    cols: &[usize],
    wanted: &impl Fn(&[usize]) -> bool,
) -> Option<Vec<usize>> {
    let row = cols.len();
    if row == size {
        return wanted(cols).then(|| cols.to_vec());
    }
    (0..size)
        .filter(|&col| (0..row).all(|above| ![0, row - above].contains(&cols[above].abs_diff(col))))
        .find_map(|col| first_solution(size, &[cols, &[col]].concat(), wanted))
}
