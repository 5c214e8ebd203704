//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise::Clock;
use exercise_kit::{Cases, Round};

/// The seconds and the moves on a clock.
type Reading = (usize, usize);
/// A clock, and the seconds spent on a move.
type Press = (Reading, usize);

const SECONDS: [usize; 6] = [60, 35, 25, 1, 0, 600];

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![running_out(), pressing()]);
}

fn running_out() -> Round {
    let answer = |&(seconds, moves): &Reading| Clock { seconds, moves }.has_run_out();
    Cases::new("clocks", readings(), |it| format!("  {}", describe(it)))
        .check("has_run_out", answer, |&(seconds, _)| seconds == 0)
        .typed_like("0 2", "the seconds and the moves")
        .with(mistakes::of_has_run_out)
        .done()
}

fn pressing() -> Round {
    let presses = readings().flat_map(|reading| SECONDS.map(|spent| (reading, spent)));
    let draw = |(clock, spent): &Press| format!("  {}, and then press({spent})", describe(clock));
    let answer = |&((seconds, moves), spent): &Press| {
        let mut clock = Clock { seconds, moves };
        clock.press(spent);
        (clock.seconds, clock.moves)
    };
    let right = |&((seconds, moves), spent): &Press| (seconds.saturating_sub(spent), moves + 1);
    Cases::new("presses", presses, draw)
        .check("press", answer, right)
        .typed_like("35 1 50", "the seconds, the moves, and the seconds spent")
        .drawn(describe)
        .with(mistakes::of_press)
        .done()
}

fn readings() -> impl Iterator<Item = Reading> {
    (0..3).flat_map(|moves| SECONDS.map(|seconds| (seconds, moves)))
}

fn describe((seconds, moves): &Reading) -> String {
    format!("Clock {{ seconds: {seconds}, moves: {moves} }}")
}
