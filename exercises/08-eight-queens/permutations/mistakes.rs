//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::boards::sorted;
use exercise_kit::columns::{lists, orders};
use exercise_kit::{Check, Mistakes, mistakes};

use crate::{Lists, Size};

type Code = fn(usize) -> Lists;

const MISTAKES: Mistakes<Code> = mistakes![
    /// keeps no list at all. When a list has n numbers, store a copy of it.
    const KEEPS_NOTHING: Code = |_| Vec::new();
    /// finds the first order, and no other. After trying a number, undo that choice and go on to
    /// the next.
    const NEVER_POPS: Code = |n| vec![(0..n).collect()];
    /// uses the numbers 1 to n. Count from 0, and stop before n.
    const FROM_ONE: Code = |n| lists(n, 1..n + 1, is_new);
    /// chooses from 0 to n, with n included. Stop before n.
    const INCLUDES_N: Code = |n| lists(n, 0..n + 1, is_new);
    /// lists the orders of 0 to n. The last number is n - 1.
    const ONE_TOO_LONG: Code = |n| orders(n + 1);
    /// keeps each list when it is still one number short.
    const ONE_TOO_SHORT: Code = |n| lists(n - 1, 0..n, is_new);
    /// keeps the unfinished lists too. Keep a list only when it has n numbers.
    const UNFINISHED: Code = |n| sorted((0..=n).flat_map(|it| lists(it, 0..n, is_new)));
    /// lets a number come any number of times. Skip those that are already in the list.
    const REPEATS: Code = |n| lists(n, 0..n, |_, _| true);
    /// skips only the number that it chose last. Skip all that are already in the list.
    const SKIPS_THE_LAST: Code = |n| lists(n, 0..n, |list, next| list.last() != Some(&next));
    /// only moves numbers from the front to the back. That makes n of the orders.
    const ROTATES: Code = |n| (0..n).map(|it| (it..n).chain(0..it).collect()).collect();
];

pub fn of_permutations(check: Check<Size, Lists>) -> Check<Size, Lists> {
    check
        .mistakes_by(MISTAKES, |code, n| code(n.0))
        .feature("n is 1", |n| n.0 == 1)
        .feature("n is 3 or more", |n| n.0 >= 3)
        .feature("n is 4 or more", |n| n.0 >= 4)
}

fn is_new(list: &[usize], next: usize) -> bool {
    !list.contains(&next)
}
