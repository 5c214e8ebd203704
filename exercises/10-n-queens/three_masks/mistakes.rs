//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};

use crate::top::{Masks, NAMES, Top, draw_masks, last_move, masks_under};

type Free = fn(Masks) -> u8;
/// The new `empty_cols`, from the old one and the queen.
type Cols = fn(u8, u8) -> u8;
/// The new diagonals, from the old `falling`, the old `rising` and the queen.
type Shift = fn(u8, u8, u8) -> (u8, u8);

const FREE: Mistakes<Free> = mistakes![
    /// has every bit inverted. In the result, 1 means free.
    const INVERTED: Free = |[cols, falling, rising]| !cols | falling | rising;
    /// ignores `rising`. A square needs an empty column, and no attack along either diagonal.
    const NO_RISING: Free = |[cols, falling, _]| cols & !falling;
    /// ignores `falling`. A square needs an empty column, and no attack along either diagonal.
    const NO_FALLING: Free = |[cols, _, rising]| cols & !rising;
    /// ignores `empty_cols`. A square needs an empty column too.
    const NO_COLUMNS: Free = |[_, falling, rising]| !(falling | rising);
    /// takes a 1 in `empty_cols` to be an attack. There, 1 means that the column has no queen.
    const COLUMNS_INVERTED: Free = |[cols, falling, rising]| !(cols | falling | rising);
    /// takes a 1 in `falling` and `rising` to mean free. There, 1 means attacked.
    const DIAGONALS_INVERTED: Free = |[cols, falling, rising]| cols & falling & rising;
    /// rules a square out only if both kinds of diagonal attack it. One is enough.
    const NEEDS_BOTH: Free = |[cols, falling, rising]| cols & !(falling & rising);
    /// lets two attacks on one square cancel out, as `^` does. `|` gathers them.
    const ATTACKS_CANCEL: Free = |[cols, falling, rising]| cols & !(falling ^ rising);
    /// flips the attacked bits of `empty_cols`, as `^` does. An attacked square must become 0,
    /// whatever it was.
    const FLIPS: Free = |[cols, falling, rising]| cols ^ (falling | rising);
];

const COLUMNS: Mistakes<Cols> = mistakes![
    /// never takes her column out of `empty_cols`. Her bit must become 0 there.
    const UNCHANGED: Cols = |cols, _| cols;
    /// forgets the columns of the earlier queens. A 0 in `empty_cols` stays 0.
    const FORGETS: Cols = |_, queen| !queen;
    /// keeps only her own column in `empty_cols`. Hers is the one to take out.
    const ONLY_HERS: Cols = |_, queen| queen;
];

const SHIFTS: Mistakes<Shift> = mistakes![
    /// shifts each diagonal the wrong way, as if they were swapped. Going down a row, a falling
    /// diagonal moves to the right.
    const SWAPPED: Shift = |falling, rising, bit| ((falling | bit) << 1, (rising | bit) >> 1);
    /// moves both diagonals the same way, to the right. A rising one goes left.
    const BOTH_RIGHT: Shift = |falling, rising, bit| ((falling | bit) >> 1, (rising | bit) >> 1);
    /// moves both diagonals the same way, to the left. A falling one goes right.
    const BOTH_LEFT: Shift = |falling, rising, bit| ((falling | bit) << 1, (rising | bit) << 1);
    /// keeps only the last queen's diagonals. The earlier queens attack the next row too.
    const FORGETS: Shift = |_, _, bit| (bit >> 1, bit << 1);
    /// never adds the queen to the diagonals. `|` adds a bit to a mask.
    const NO_QUEEN: Shift = |falling, rising, _| (falling >> 1, rising << 1);
    /// never shifts. One row down, every diagonal is one square to the side.
    const NO_SHIFT: Shift = |falling, rising, bit| (falling | bit, rising | bit);
    /// shifts before it adds the queen, so her bit has not moved. Add her first, and then shift.
    const SHIFTS_FIRST: Shift = |falling, rising, bit| (falling >> 1 | bit, rising << 1 | bit);
    /// shifts only the queen's bit. With each row, every bit moves one square, old and new alike.
    const ONLY_HERS: Shift = |falling, rising, bit| (falling | bit >> 1, rising | bit << 1);
    /// wraps a bit round the edge. A diagonal that leaves the board does not come back.
    const WRAPS: Shift = |a, b, bit| ((a | bit).rotate_right(1), (b | bit).rotate_left(1));
];

pub fn of_free(check: Check<Top, u8>) -> Check<Top, u8> {
    let complain = |row| format!("Your `free` gives the wrong squares in row {row}.");
    check
        .drawn(|mask| format!("{mask:08b}"))
        .complaint(move |it, _, _| complain(it.len() + 1))
        .mistakes_by(FREE, |free, it| free(masks_under(it)))
        .feature("there is a queen above", |it| !it.is_empty())
        .feature("there are several queens above", |it| it.len() > 1)
        .feature("a square is attacked along two lines", |it| {
            let [cols, falling, rising] = masks_under(it);
            (falling & rising) | (!cols & (falling | rising)) != 0
        })
}

pub fn of_place(check: Check<Top, Masks>) -> Check<Top, Masks> {
    let has =
        |mask: usize, edge| move |it: &Top| (last_move(it).0[mask] | last_move(it).1) & edge != 0;
    check
        .drawn(draw_masks)
        .complaint(|it, right, got| {
            let wrong = (0..3).filter(|&mask| right[mask] != got[mask]);
            let names = Vec::from_iter(wrong.map(|mask| NAMES[mask])).join("` and `");
            let row = it.len() + 1;
            format!("Your `place` gives the wrong `{names}` for row {row}.")
        })
        .mistakes_by(COLUMNS, |change, it| {
            let (([cols, ..], queen), [_, falling, rising]) = (last_move(it), masks_under(it));
            [change(cols, queen), falling, rising]
        })
        .mistakes_by(SHIFTS, |shift, it| {
            let ([cols, falling, rising], queen) = last_move(it);
            let (falling, rising) = shift(falling, rising, queen);
            [cols - queen, falling, rising]
        })
        .feature("there is an earlier queen", |it| it.len() > 1)
        .feature("a diagonal leaves the board on the left", has(2, 1 << 7))
        .feature("a diagonal leaves the board on the right", has(1, 1))
}
