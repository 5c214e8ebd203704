//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::boards::{shared_line, sorted};
use exercise_kit::common::pairs::{are_safe, has_repeats};
use exercise_kit::{Check, Judgement, Mistake, mistakes, show};
use queens_board::{SIZE, Square};

use crate::{Queens, SOLUTIONS, including};

type Code = fn(&Queens) -> Option<Queens>;

pub fn of_complete(check: Check<Queens, Option<Queens>>) -> Check<Queens, Option<Queens>> {
    let check = check.mistakes(mistakes![
        /// ignores the given queens, and returns the first solution that it finds. The search
        /// itself must know about them.
        const IGNORES_THEM: Code = |_| including(&[]);
        /// gives `None` if its first solution does not include the given queens. Another solution may.
        const CHECKS_AFTERWARDS: Code = |it| including(it).filter(|found| *found == SOLUTIONS[0]);
        /// gives `None` as soon as any queen is given. A given queen must not rule out her own square.
        const RULES_HERSELF_OUT: Code = |it| including(&[]).filter(|_| it.is_empty());
        /// keeps only the first given queen.
        const FIRST_ONLY: Code = |it| including(&it[..it.len().min(1)]);
        /// keeps only the last given queen.
        const LAST_ONLY: Code = |it| including(&it[it.len().saturating_sub(1)..]);
        /// accepts a solution that has any one of the given queens. It must have them all.
        const ANY_ONE: Code = |it| {
            let fits = |all: &&Queens| it.is_empty() || it.iter().any(|queen| all.contains(queen));
            SOLUTIONS.iter().find(fits).cloned()
        };
        /// keeps only the first given queen of each row. Two in one row already attack, so the
        /// result must be `None`.
        const FIRST_OF_A_ROW: Code = |it| including(&one_a_row(it.clone()));
        /// keeps only the last given queen of each row. Two in one row already attack, so the
        /// result must be `None`.
        const LAST_OF_A_ROW: Code = |it| including(&one_a_row(it.iter().copied().rev().collect()));
        /// takes the given queens to be safe and to fill the top rows. They may be in any rows, and
        /// may attack.
        const STARTS_FROM_THEM: Code = |it| search(it, |above| above.len(), &is_clear);
        /// accepts a given queen without testing her. Two given queens may attack, and then the
        /// result must be `None`.
        const TRUSTS_THEM: Code = |it| {
            let allows =
                |above: &[Square], at| it.contains(&at) || is_clear(&[above, it].concat(), at);
            search(&[], |above| above.len(), &allows)
        };
        /// fills the empty rows, but never tests the given queens against each other. Two of them
        /// may attack, and then the result must be `None`.
        const FILLS_ROUND_THEM: Code = |it| search(it, first_empty_row, &is_clear);
        /// lists each given queen twice. The search has already put her in the list.
        const LISTS_THEM_TWICE: Code = |it| Some(sorted([including(it)?, it.clone()].concat()));
        /// returns only the queens that it adds. The list must hold all eight.
        const LEAVES_THEM_OUT: Code = |it| {
            Some(sorted(
                including(it)?.into_iter().filter(|at| !it.contains(at)),
            ))
        };
    ]);
    check
        .drawn(|result| result.as_deref().map_or("None".to_owned(), show::queens))
        .judged_by(|given, got| judge(given, got.as_deref()))
        .known("always gives `None`.", |_| None)
        .feature("two given queens attack", |it| !are_safe(it))
        .feature("the board can be completed", |it| including(it).is_some())
        .feature("the board cannot be completed", |it| {
            including(it).is_none()
        })
        .feature("no queen is given", |it| it.is_empty())
        .feature("several queens are given", |it| it.len() > 1)
        .feature("eight queens or more are given", |it| it.len() >= SIZE)
        .feature("a given queen is in row 8", |it| {
            it.iter().any(|queen| queen.row() == SIZE - 1)
        })
        .feature("the given queens are not listed from the top down", |it| {
            !it.is_sorted()
        })
}

/// Any solution that has the given queens is right.
fn judge(given: &[Square], got: Option<&[Square]>) -> Judgement {
    let Some(queens) = got else {
        let headline = "Your `complete` gives `None`, but this board can be completed.";
        return including(given).map_or(Ok(()), |_| Err(headline.into()));
    };
    if let Some(lost) = given.iter().find(|it| !queens.contains(it)) {
        Err(format!("Your answer leaves out the queen on {lost}.").into())
    } else if queens.len() != SIZE || has_repeats(queens) {
        let mistake = Mistake::new("Your answer is not a list of eight different squares.");
        Err(mistake.detail("Your squares", show::list(queens)))
    } else if !are_safe(queens) {
        Err("Two queens attack in your answer.".into())
    } else {
        Ok(())
    }
}

fn one_a_row(mut queens: Queens) -> Queens {
    queens.sort_by_key(|it| it.row());
    queens.dedup_by_key(|it| it.row());
    queens
}

fn is_clear(queens: &[Square], square: Square) -> bool {
    queens.iter().all(|&it| shared_line(it, square).is_none())
}

fn first_empty_row(queens: &[Square]) -> usize {
    let is_taken = |&row: &usize| queens.iter().any(|it| it.row() == row);
    (0..SIZE).take_while(is_taken).count()
}

type Allows<'a> = &'a dyn Fn(&[Square], Square) -> bool;

/// Backtracks as the starter does, with other rules for the next row and for its squares.
fn search(queens: &[Square], row: fn(&[Square]) -> usize, allows: Allows) -> Option<Queens> {
    if row(queens) >= SIZE {
        return Some(sorted(queens.to_vec()));
    }
    (0..SIZE)
        .filter_map(|col| Square::new(row(queens), col))
        .filter(|&square| allows(queens, square))
        .find_map(|square| search(&[queens, &[square]].concat(), row, allows))
}
