//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::columns::Columns;
use exercise_kit::{Check, mistakes};

use crate::symmetries::{ALL, ROTATION, different, image};

type Moving = Check<Columns, Vec<usize>>;
type Code = fn(&Columns) -> usize;

/// What each symmetry does, for an answer that makes the wrong one.
const SYMMETRIES: [&str; 8] = [
    "leaves the board as it was.",
    "rotates the board clockwise.",
    "rotates the board by 180 degrees.",
    "rotates the board anticlockwise, so that the top row becomes the leftmost column.",
    "swaps left and right.",
    "swaps rows with columns, which is a reflection in the long falling diagonal.",
    "swaps top and bottom. The list has one number for each row, so reversing it moves the rows.",
    "reflects the board in the long rising diagonal.",
];

pub fn of_a_symmetry(mut check: Moving, meant: usize) -> Moving {
    for other in ALL.into_iter().filter(|&other| other != meant) {
        check = check.known(SYMMETRIES[other], move |it| image(it, other));
    }
    check.known(
        "gives columns that are all one too large. Indexes run from 0 to 7, so the opposite of `i` \
         is `7 - i`.",
        move |it| image(it, meant).iter().map(|col| col + 1).collect(),
    )
}

pub fn of_family_size(mut check: Check<Columns, usize>) -> Check<Columns, usize> {
    let cause = "drops a repeat only if it comes straight after an equal board, so a board can count \
                 more than once. That is all that `dedup` does, so sort first.";
    for order in [[5, 1, 6, 2, 7, 3, 4, 0], [0, 4, 1, 5, 2, 6, 3, 7]] {
        let runs = move |it: &Columns| {
            order
                .chunk_by(|&a, &b| image(it, a) == image(it, b))
                .count()
        };
        check = check.known(cause, runs);
    }
    let check = check.mistakes(mistakes![
        /// always gives 8. Among the rotations and reflections of a symmetrical board, the same
        /// picture comes more than once.
        const KEEPS_REPEATS: Code = |_| 8;
        /// counts the four rotations, but not the reflection of each.
        const NO_REFLECTIONS: Code = |it| different(it, &[0, 1, 2, 3]);
        /// reflects only the board that it was given. Each of the four rotations has a reflection.
        const ONE_REFLECTION: Code = |it| different(it, &[0, 1, 2, 3, 4]);
        /// tries only three of the four rotations.
        const THREE_ROTATIONS: Code = |it| different(it, &[0, 1, 2, 4, 5, 6]);
        /// rotates only once. Rotate the rotated board again, until it has faced all four ways.
        const ROTATES_ONCE: Code = |it| different(it, &[0, 1, 4, 5]);
        /// counts one too few. The board itself is in its class.
        const ONE_TOO_FEW: Code = |it| different(it, &ALL) - 1;
        /// counts one too many. Four rotations bring back the board itself, which counts once.
        const ONE_TOO_MANY: Code = |it| different(it, &ALL) + 1;
    ]);
    let survives = |symmetry| move |it: &Columns| image(it, symmetry) == it.0;
    check
        .feature("the board is symmetrical", |it| different(it, &ALL) < 8)
        .feature("the board has no symmetry", |it| different(it, &ALL) == 8)
        .feature("a rotation by 180 degrees changes nothing", survives(2))
        .feature(
            "a rotation by 90 degrees changes nothing",
            survives(ROTATION),
        )
}
