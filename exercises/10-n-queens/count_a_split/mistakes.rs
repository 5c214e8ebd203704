//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};

use crate::masks::{Lists, Pairs, call, pairs, pairs_where};
use crate::split::Split;

type Count = fn(&Split) -> u64;

const PAIRS: Mistakes<Pairs> = mistakes![
    /// counts the pairs that do share a diagonal. A safe pair has no 1 in common.
    const INVERTED: Pairs = |a, b| pairs_where(a, b, |one, other| one & other != 0);
    /// rejects a pair only when its masks are equal. One shared 1 is enough for an attack.
    const ONLY_EQUAL_MASKS: Pairs = |a, b| pairs_where(a, b, |one, other| one != other);
    /// joins the masks with `|`, which keeps every 1. You want only those that both have.
    const OR_FOR_AND: Pairs = |a, b| pairs_where(a, b, |one, other| one | other == 0);
    /// compares only the low 32 bits of each mask. All 64 can stand for diagonals.
    const LOW_BITS_ONLY: Pairs = |a, b| pairs_where(a, b, |one, other| (one & other) as u32 == 0);
    /// counts at most one partner for each placement of the first list. Each partner is another way.
    const ONE_PARTNER: Pairs = |a, b| a.iter().map(|&one| pairs(&[one], b).min(1)).sum();
    /// tries only the first with the first, the second with the second, and so on. Each must meet
    /// them all.
    const ZIPS: Pairs = |a, b| a.iter().zip(b).filter(|&(a, b)| a & b == 0).count() as u64;
];

pub fn of_pairs(check: Check<Lists, u64>) -> Check<Lists, u64> {
    check
        .complaint(|_, _, _| "Your `pairs` gives the wrong number of safe pairs.")
        .mistakes_by(PAIRS, call)
        .feature("a list is empty", |(a, b)| a.is_empty() || b.is_empty())
        .feature("the lists differ in length", |(a, b)| a.len() != b.len())
}

pub fn of_solutions(check: Check<Split, u64>) -> Check<Split, u64> {
    let check = check.mistakes(mistakes![
        /// adds the light ways to the dark ways. Each light way goes with every dark way.
        const ADDS: Count = |it| ways(it.quarters()).iter().sum();
        /// counts only the light queens' ways. The dark queens must find places too.
        const LIGHT_ONLY: Count = |it| ways(it.quarters())[0];
        /// multiplies the lengths of the four lists, or pairs a light quarter with a dark one,
        /// which has the same result. Only quarters of one colour share diagonals, and their pairs
        /// must be tested.
        const LENGTHS: Count = |it| it.quarters().iter().map(|list| list.len() as u64).product();
        /// gives the dark queens odd rows with odd columns, and even with even. Those squares are light.
        const WRONG_COLOUR: Count = |it| product(it.quarters_from(1..it.size + 1, [1, 0]));
        /// never offers the dark queens the last row and column. The lines run from 1 to `size`,
        /// inclusive.
        const NO_LAST_LINE: Count = |it| product(it.quarters_from(1..it.size, [0, 1]));
        /// numbers the dark queens' lines from 0. Here they run from 1 to `size`.
        const FROM_ZERO: Count = |it| product(it.quarters_from(0..it.size, [0, 1]));
    ]);
    check
        .complaint(|_, _, _| "Your `solutions` gives the wrong number of solutions for this split.")
        .feature("the board's size is odd", |it| it.size % 2 == 1)
        .feature("there is a solution", |it| it.completions(&[]) > 0)
        .feature("there is no solution", |it| it.completions(&[]) == 0)
        .feature("there are several solutions", |it| it.completions(&[]) > 1)
}

/// The light queens' ways, and the dark queens'.
fn ways([a, b, c, d]: [Vec<u64>; 4]) -> [u64; 2] {
    [pairs(&a, &b), pairs(&c, &d)]
}

fn product(quarters: [Vec<u64>; 4]) -> u64 {
    ways(quarters).iter().product()
}
