//! Mistakes that people make in this exercise, so that a report can name them.
//! Reading this file shows you the bugs.

use exercise_kit::{Check, Mistakes, mistakes};

use crate::search::{Count, Counted, Size, halves, middle, watch};

const MISTAKES: Mistakes<Count> = mistakes![
    /// searches only the columns that have a partner. Pair each column with its reflection: on an
    /// odd board, one is left over.
    const NO_MIDDLE: Count = halves;
    /// doubles the middle column too. It is its own reflection, so its solutions are counted twice.
    const MIDDLE_DOUBLED: Count = |n, search| halves(n, search) + 2 * middle(n, search);
    /// adds the column `size / 2` on every board. An even board has no middle column: every column
    /// has a partner.
    const ALWAYS_A_MIDDLE: Count = |n, search| halves(n, search) + search(n / 2);
    /// doubles every column up to `size / 2`, with that one included. On an even board it belongs
    /// to the other half, and on an odd one it has no partner.
    const INCLUSIVE_RANGE: Count = |n, search| halves(n, search) + 2 * search(n / 2);
    /// adds a middle column on the even boards. It is the odd ones that have one.
    const MIDDLE_WHEN_EVEN: Count = |n, search| halves(n, search) + middle(n + 1, search);
    /// takes the middle column to be `size / 2 + 1`. Columns count from 0, so the middle of five is 2.
    const OFF_BY_ONE: Count = |n, search| halves(n, search) + middle(n + 2, search);
    /// searches the middle column twice, and subtracts one of the counts. Search it once, and do
    /// not double it.
    const TWICE: Count = |n, search| halves(n, search) + 2 * middle(n, search) - middle(n, search);
    /// searches every column, so the saving is gone. A column and its reflection have the same
    /// count, and one search serves both.
    const EVERY_COLUMN: Count = |n, search| (0..n).map(search).sum();
    /// searches every column of an odd board, so there the saving is gone. Only its middle column
    /// has no partner.
    const ODD_IN_FULL: Count = |n, search| match n % 2 {
        0 => halves(n, search),
        _ => EVERY_COLUMN(n, search),
    };
];

pub fn of_count(check: Check<Size, Counted>) -> Check<Size, Counted> {
    check
        .mistakes_by(MISTAKES, watch)
        .feature("the size is odd", |size| size.0 % 2 == 1)
        .feature("the size is even", |size| size.0 % 2 == 0)
        .feature("the size is 1", |size| size.0 == 1)
        .feature("the size is above 8", |size| size.0 > 8)
}
