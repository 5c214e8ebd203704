//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod top;

use exercise::Row;
use exercise_kit::{Cases, Round};

use top::{Masks, Top, free_under, last_move, masks_under};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![freeing(), placing()]);
}

fn freeing() -> Round {
    let answer = |it: &Top| exercise::free(row(masks_under(it)));
    let meaning = "safe queens in the rows above, from the top down, or `none`";
    Cases::new("rows", top::all(), |it| {
        top::draw(it, "free(row)", it.len())
    })
    .check("free", answer, |it| free_under(it))
    .typed_like("1,4", meaning)
    .refusing_with(|it| top::fault(it))
    .with(mistakes::of_free)
    .done()
}

fn placing() -> Round {
    let call = |it: &Top| format!("place(row, 0b{:08b})", last_move(it).1);
    let draw = move |it: &Top| top::draw(it, &call(it), it.len() - 1);
    let answer = |it: &Top| {
        let (masks, queen) = last_move(it);
        let below = exercise::place(row(masks), queen);
        [below.empty_cols, below.falling, below.rising]
    };
    let meaning = "safe queens from the top down, of whom the last is being placed";
    let question = "does each function deal with all eight squares at once?";
    Cases::new("moves", top::all().split_off(1), draw)
        .check("place", answer, |it| masks_under(it))
        .typed_like("1,4", meaning)
        .refusing("give at least one queen", Vec::is_empty)
        .refusing_with(|it| top::fault(it))
        .cannot_see("whether you used a loop", question)
        .with(mistakes::of_place)
        .done()
}

fn row([empty_cols, falling, rising]: Masks) -> Row {
    Row {
        empty_cols,
        falling,
        rising,
    }
}
