//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod symmetries;

use exercise_kit::columns::{self, Columns};
use exercise_kit::{Cases, Round, boards};
use queens_board::Square;

use symmetries::{ALL, REFLECTION, ROTATION, different, image};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        let mirror = moving("mirror", exercise::mirror, REFLECTION);
        vec![mirror, moving("turn", exercise::turn, ROTATION), counting()]
    });
}

fn moving(name: &'static str, answer: fn(&[usize]) -> Vec<usize>, meant: usize) -> Round {
    cases()
        .check(name, move |it| answer(&it.0), move |it| image(it, meant))
        .typed_like("0 4 7 5 2 6 1 3", "the eight columns, from 0")
        .drawn(|board| columns::draw(board))
        .complaint(move |_, _, _| format!("Your `{name}` puts the queens in the wrong places."))
        .with(|check| mistakes::of_a_symmetry(check, meant))
        .done()
}

fn counting() -> Round {
    let answer = |it: &Columns| exercise::family_size(&it.0);
    cases()
        .check("family_size", answer, |it| different(it, &ALL))
        .typed_like("0 4 7 5 2 6 1 3", "the eight columns, from 0")
        .complaint(|_, _, _| "Your `family_size` miscounts the boards in this board's class.")
        .with(mistakes::of_family_size)
        .done()
}

/// The solutions, and then boards with each other kind of symmetry. Every image of a board is here
/// too, so a bug in `turn` or `mirror` cannot first show in `family_size`.
fn cases() -> Cases<Columns> {
    let columns = |queens: &Vec<_>| queens.iter().copied().map(Square::col).collect();
    let mut lists = Vec::from_iter(boards::solutions().iter().map(columns));
    for digits in ["10234567", "67543210", "17352406", "01234567", "12034567"] {
        let board = Columns(digits.bytes().map(|it| usize::from(it - b'0')).collect());
        for list in ALL.map(|symmetry| image(&board, symmetry)) {
            lists.extend((!lists.contains(&list)).then_some(list));
        }
    }
    let draw = |it: &Columns| columns::draw(&it.0);
    Cases::new("boards", lists.into_iter().map(Columns), draw)
}
