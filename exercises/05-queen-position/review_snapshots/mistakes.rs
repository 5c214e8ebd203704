//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};
use queens_board::Square;

type Caption = fn(&Vec<Square>) -> String;

pub fn of_caption(check: Check<Vec<Square>, String>) -> Check<Vec<Square>, String> {
    let check = check.mistakes(mistakes![
        /// always adds the s, as it did before the change. That change was a good one: keep it, and
        /// update the snapshot.
        const ALWAYS_PLURAL: Caption = |list| format!("{} queens", list.len());
        /// never adds the s.
        const NEVER_PLURAL: Caption = |list| format!("{} queen", list.len());
        /// writes "0 queen". Only a count of 1 goes without the s.
        const ZERO_IS_SINGULAR: Caption =
            |list| NEVER_PLURAL(list) + if list.len() > 1 { "s" } else { "" };
    ]);
    check
        .feature("there are several queens", |it| it.len() > 1)
        .feature("there are more than eight queens", |it| it.len() > 8)
}
