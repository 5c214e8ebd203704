//! Mistakes that people make in this exercise, so that a report can name them.
//! Reading this file shows you the bugs.

use exercise_kit::boards::shared_line;
use exercise_kit::{Check, mistakes};
use queens_board::LineKind::{Falling, Rising};
use queens_board::{SIZE, Square};

use crate::{Queens, before, safe};

type Code = fn(&Queens) -> usize;

pub fn of_queens_placed(check: Check<Queens, usize>) -> Check<Queens, usize> {
    let check = check.mistakes(mistakes![
        /// stops when the whole board is locked, which is another question. It never asks whether
        /// the next queen's own square is free.
        const UNTIL_ALL_IS_LOCKED: Code = |it| row_that_locks_all(it);
        /// counts the queens that it takes to lock the whole board, which is another question. It
        /// never asks whether the next queen's own square is free.
        const QUEENS_THAT_LOCK_ALL: Code = |it| row_that_locks_all(it) + 1;
        /// stops at the first conflict, but also when the whole board is locked. The queen who
        /// locks the last square is safe, so that is one too few.
        const BOTH_TESTS: Code = |it| safe(it).min(row_that_locks_all(it));
        /// always gives 0. A queen locks her own square, so look at it before you lock it.
        const ASKS_TOO_LATE: Code = |_| 0;
        /// never finds a conflict, and always gives 8.
        const NO_CONFLICT: Code = |_| SIZE;
        /// counts the attacked queen as well, which is one too many.
        const ONE_TOO_MANY: Code = |it| SIZE.min(safe(it) + 1);
        /// leaves out the last safe queen before a conflict. The index of a row is also the number
        /// of queens above it.
        const ONE_TOO_FEW: Code = |it| safe(it) - usize::from(safe(it) < SIZE);
        /// gives the index of the last safe queen. Indexes start at 0, so the count is one more.
        const LAST_INDEX: Code = |it| safe(it) - 1;
        /// skips an attacked queen, and goes on counting the later ones. The count ends at the
        /// first conflict.
        const SKIPS: Code = |it| {
            let mut placed = Vec::new();
            for &queen in it {
                placed.extend(is_clear(queen, &placed).then_some(queen));
            }
            placed.len()
        };
        /// counts every queen who is not attacked from above. The count ends at the first conflict.
        const COUNTS_ON: Code = |it| (0..SIZE).filter(|&n| is_clear(it[n], &it[..n])).count();
        /// compares each queen only with the one before her. Any earlier queen can attack her.
        const PREVIOUS_ONLY: Code = |it| before(it, are_adjacent);
        /// stops at a queen who is attacked by a later one. Only the earlier queens are on the
        /// board by then.
        const LOOKS_AHEAD: Code = |it| it.iter().take_while(|&&at| is_clear(at, it)).count();
        /// sees only falling diagonals.
        const ONLY_FALLING: Code = |it| before(it, |a, b| shared_line(a, b) == Some(Falling));
        /// sees only rising diagonals.
        const ONLY_RISING: Code = |it| before(it, |a, b| shared_line(a, b) == Some(Rising));
    ]);
    check
        .complaint(|it, &right, _| match it.get(right) {
            Some(queen) => format!(
                "Your count is wrong. The first queen to be attacked from above is on {queen}."
            ),
            None => "Your count is wrong. All eight of these queens are safe.".to_owned(),
        })
        .feature("the board is a solution", |it| safe(it) == SIZE)
        .feature("there is a conflict", |it| safe(it) < SIZE)
        .feature("the first conflict is in row 2", |it| safe(it) == 1)
        .feature("the first conflict is in row 8", |it| safe(it) == SIZE - 1)
        .feature("the first attack is not from the row just above", |it| {
            safe(it) < before(it, are_adjacent)
        })
}

fn are_adjacent(above: Square, below: Square) -> bool {
    above.row() + 1 == below.row() && shared_line(above, below).is_some()
}

fn is_clear(square: Square, queens: &[Square]) -> bool {
    queens.iter().all(|&it| shared_line(it, square).is_none())
}

fn row_that_locks_all(queens: &[Square]) -> usize {
    // A row's own queen locks it, so only the rows below can have a free square.
    let below = |row: usize| Square::all().skip((row + 1) * SIZE);
    let leaves_a_square = |&row: &usize| below(row).any(|it| is_clear(it, &queens[..=row]));
    (0..SIZE).take_while(leaves_a_square).count()
}
