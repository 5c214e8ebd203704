//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::{Press, Reading};

type RunsOut = fn(&Reading) -> bool;
type Pressed = fn(&Press) -> Reading;

pub fn of_has_run_out(check: Check<Reading, bool>) -> Check<Reading, bool> {
    let check = check.mistakes(mistakes![
        /// answers the opposite question. `true` means that no time is left.
        const OPPOSITE: RunsOut = |&(seconds, _)| seconds > 0;
        /// never says `true`. A `usize` can reach 0, but cannot go below it.
        const WAITS_FOR_A_NEGATIVE: RunsOut = |_| false;
        /// looks at the moves, and not at the seconds.
        const WRONG_FIELD: RunsOut = |&(_, moves)| moves == 0;
    ]);
    check.feature("one second is left", |&(seconds, _)| seconds == 1)
}

pub fn of_press(check: Check<Press, Reading>) -> Check<Press, Reading> {
    let check = check.mistakes(mistakes![
        /// subtracts even when too few seconds are left. A `usize` cannot go below 0.
        const GOES_BELOW_ZERO: Pressed = |&((seconds, moves), spent)| (seconds - spent, moves + 1);
        /// leaves the seconds alone when too few are left. They should become 0.
        const KEEPS_THE_LAST_SECONDS: Pressed =
            |&((seconds, moves), spent)| (seconds.checked_sub(spent).unwrap_or(seconds), moves + 1);
        /// never counts the move.
        const FORGETS_THE_MOVE: Pressed =
            |&((seconds, moves), spent)| (seconds.saturating_sub(spent), moves);
        /// never changes the seconds. Store the new number in `self.seconds`.
        const FORGETS_THE_SECONDS: Pressed = |&((seconds, moves), _)| (seconds, moves + 1);
    ]);
    check
        .feature("the clock ends at 0", |&((seconds, _), spent)| {
            spent >= seconds
        })
        .feature("a move has been made already", |&((_, moves), _)| moves > 0)
}
