//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::{After, Move, is_allowed, moved_if, right};

type Mover = fn(&Move) -> After;

pub fn of_move_the_queen(check: Check<Move, After>) -> Check<Move, After> {
    let check = check.mistakes(mistakes![
        /// never changes the count. `*moves` is the caller's number.
        const KEEPS_THE_COUNT: Mover = |it @ &(.., moves)| (right(it).0, moves);
        /// never changes the caller's row. Change `row` itself, and not a copy.
        const KEEPS_THE_ROW: Mover = |it @ &(row, ..)| (row, right(it).1);
        /// counts a move even when it makes none.
        const ALWAYS_COUNTS: Mover = |it @ &(.., moves)| (right(it).0, moves + 1);
        /// sets the count to 1. Add 1 to what it was.
        const SETS_ONE: Mover = |it| (right(it).0, if is_allowed(it) { 1 } else { it.2 });
        /// moves her without asking whether `to` is empty.
        const IGNORES_TO: Mover = |it @ &(row, (from, _), _)| moved_if(row.0[from], it);
        /// never asks whether there is a queen on `from`.
        const IGNORES_FROM: Mover = |it @ &(row, (_, to), _)| moved_if(!row.0[to], it);
        /// always moves. Look at both squares first.
        const ALWAYS_MOVES: Mover = |it| moved_if(true, it);
        /// leaves a queen behind on `from`.
        const COPIES_HER: Mover = |it @ &(_, (from, _), _)| {
            let (mut row, moves) = right(it);
            row.0[from] |= is_allowed(it);
            (row, moves)
        };
    ]);
    check
        .complaint(|_, right, got| match right.0 == got.0 {
            true => "Your `move_the_queen` leaves the right row, but the wrong count.",
            false => "Your `move_the_queen` leaves the wrong row.",
        })
        .feature("the move is allowed", is_allowed)
        .feature("`from` is empty", |&(row, (from, _), _)| !row.0[from])
        .feature("`to` has a queen", |&(row, (_, to), _)| row.0[to])
        .feature("the row has several queens", |it| it.0.queens().len() > 1)
}
