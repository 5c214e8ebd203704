//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::{Press, Reading};

pub fn of_has_run_out(check: Check<Reading, bool>) -> Check<Reading, bool> {
    let check = check.mistakes(mistakes![
        /// answers the opposite question. `true` means that no time is left.
        fn opposite(&(seconds, _): &Reading) -> bool {
            seconds > 0
        }
        /// never says `true`. A `usize` can reach 0, but cannot go below it.
        fn waits_for_a_negative(_: &Reading) -> bool {
            false
        }
        /// looks at the moves, and not at the seconds.
        fn wrong_field(&(_, moves): &Reading) -> bool {
            moves == 0
        }
    ]);
    check.feature("one second is left", |&(seconds, _)| seconds == 1)
}

pub fn of_press(check: Check<Press, Reading>) -> Check<Press, Reading> {
    let check = check.mistakes(mistakes![
        /// subtracts even when too few seconds are left. A `usize` cannot go below 0.
        fn goes_below_zero(&((seconds, moves), spent): &Press) -> Reading {
            (seconds - spent, moves + 1)
        }
        /// leaves the seconds alone when too few are left. They should become 0.
        fn keeps_the_last_seconds(&((seconds, moves), spent): &Press) -> Reading {
            (seconds.checked_sub(spent).unwrap_or(seconds), moves + 1)
        }
        /// never counts the move.
        fn forgets_the_move(&((seconds, moves), spent): &Press) -> Reading {
            (seconds.saturating_sub(spent), moves)
        }
        /// never changes the seconds. Store the new number in `self.seconds`.
        fn forgets_the_seconds(&((seconds, moves), _): &Press) -> Reading {
            (seconds, moves + 1)
        }
    ]);
    check
        .feature("the clock ends at 0", |&((seconds, _), spent)| {
            spent >= seconds
        })
        .feature("a move has been made already", |&((_, moves), _)| moves > 0)
}
