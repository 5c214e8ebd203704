//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::Square;

use crate::{Pair, falling_index, is_one_diagonal};

/// Numbers the falling diagonals, from a row and a column.
type Index = fn(usize, usize) -> usize;
type Verdict = fn(&Vec<Square>) -> bool;

const NUMBERINGS: Mistakes<Index> = mistakes![
    /// takes the absolute value of the difference. That merges two reflected diagonals, such as 1
    /// and -1. Shift the differences instead.
    const ABSOLUTE: Index = |row, col| row.abs_diff(col);
    /// takes the absolute value of the difference, and then shifts it. That merges two reflected
    /// diagonals, such as 1 and -1. The shift alone is enough.
    const ABSOLUTE_AND_SHIFT: Index = |row, col| row.abs_diff(col) + 7;
    /// shifts the differences by 8. The smallest, -7, should become 0.
    const TOO_FAR: Index = |row, col| 8 + row - col;
    /// shifts the differences by 8. The smallest, -7, should become 0.
    const TOO_FAR_REVERSED: Index = |row, col| 8 + col - row;
    /// subtracts before it adds, and a `usize` cannot go below 0 on the way. The 7 must come first.
    const TOO_LATE: Index = |row, col| row - col + 7;
    /// subtracts before it adds, and a `usize` cannot go below 0 on the way. The 7 must come first.
    const TOO_LATE_REVERSED: Index = |row, col| col - row + 7;
    /// wraps the difference around, so that only 8 indexes are left. Keep all 15 differences apart.
    const WRAPS: Index = |row, col| (8 + row - col) % 8;
    /// wraps the difference around, so that only 8 indexes are left. Keep all 15 differences apart.
    const SHIFTS_AND_WRAPS: Index = |row, col| (7 + row - col) % 8;
    /// numbers the rising diagonals. Along a falling one, it is `row - col` that stays the same.
    const RISING: Index = |row, col| row + col;
    /// treats every difference below 0 as 0. Shift the differences instead.
    const SATURATING: Index = |row, col| row.saturating_sub(col);
    /// makes a negative difference a `usize`, which is huge. Shift the differences first.
    const CAST: Index = |row, col| row.wrapping_sub(col);
];

pub fn of_falling_index(check: Check<Pair, (usize, usize)>) -> Check<Pair, (usize, usize)> {
    let either = |test: fn(usize, usize) -> bool| {
        move |(a, b): &Pair| test(a.row(), a.col()) || test(b.row(), b.col())
    };
    let (above, below) = (either(|row, col| col > row), either(|row, col| row > col));
    let in_a_corner = either(|row, col| row.abs_diff(col) == 7);
    check
        .mistakes_by(NUMBERINGS, |index, (a, b)| {
            (index(a.row(), a.col()), index(b.row(), b.col()))
        })
        .feature("the squares are on one falling diagonal", is_one_diagonal)
        .feature("the squares are on different falling diagonals", |it| {
            !is_one_diagonal(it)
        })
        .feature("a square's column is more than its row", above)
        .feature("a square's row is more than its column", below)
        .feature("a square is the corner [1,8] or [8,1]", in_a_corner)
}

pub fn of_the_flags(check: Check<Vec<Square>, bool>) -> Check<Vec<Square>, bool> {
    check.mistakes(mistakes![
        /// has one array for both kinds of diagonal, so that two different lines share a flag. Each
        /// kind of line needs its own.
        const SHARED_BY_DIAGONALS: Verdict = |queens| flagging(queens, [0, 1, 2, 2], 15);
        /// has one array for rows and columns, so that two different lines share a flag. Each kind
        /// of line needs its own.
        const SHARED_BY_THE_REST: Verdict = |queens| flagging(queens, [0, 0, 2, 3], 15);
        /// has 8 flags for a kind of diagonal. There are 15 of each kind.
        const EIGHT_FLAGS: Verdict = |queens| flagging(queens, [0, 1, 2, 3], 8);
        /// has 14 flags for a kind of diagonal. There are 15 of each kind.
        const FOURTEEN_FLAGS: Verdict = |queens| flagging(queens, [0, 1, 2, 3], 14);
    ])
}

/// Keeps the flags for rows, columns, rising and falling diagonals in these `arrays`, each this
/// long. The learner's numbering has passed by now, and decides which lines collide.
fn flagging(queens: &[Square], arrays: [usize; 4], length: usize) -> bool {
    let mut flags = vec![vec![false; length]; 4];
    queens.iter().all(|&queen| {
        let (row, col) = (queen.row(), queen.col());
        let lines = [row, col, row + col, falling_index(queen)];
        let is_free = (0..4).all(|kind| !flags[arrays[kind]][lines[kind]]);
        if is_free {
            (0..4).for_each(|kind| flags[arrays[kind]][lines[kind]] = true);
        }
        is_free
    })
}
