//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod locks;
mod mistakes;

use exercise_kit::{Cases, Round, boards};
use queens_board::{Direction, Square};

use locks::{Locks, Move};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![placing(), listing()]);
}

/// Each queen: with no locks, with one beside her, with one elsewhere, and after another queen.
fn placing() -> Round {
    let squares = Vec::from_iter(Square::all());
    let mut groups: [Vec<Move>; 4] = Default::default();
    for (number, &queen) in squares.iter().enumerate() {
        let other = squares[(number * 11 + 20) % squares.len()];
        let beside = queen.step(Direction::ALL[number % 7]).unwrap_or(queen);
        groups[0].push((queen, Locks::of([])));
        groups[1].push((queen, Locks::of([beside])));
        groups[2].push((queen, Locks::of([other])));
        groups[3].push((queen, Locks::by_a_queen(other)));
    }
    let answer = |&(queen, mut locks): &Move| {
        exercise::place(&mut locks.0, queen);
        locks
    };
    Cases::new("moves", groups.concat(), locks::draw_move)
        .check("place", answer, |it| locks::after(it, &locks::rules_out))
        .typed_like("2,2", "the queen, then any squares that are locked already")
        .with(mistakes::of_place)
        .done()
}

/// From no locks to all 64.
fn listing() -> Round {
    let mut grids = vec![Locks::of([])];
    grids.extend(Square::all().map(|square| Locks::of([square])));
    grids.extend(Square::all().step_by(3).map(Locks::by_a_queen));
    grids.extend(Square::all().map(|square| Locks::all_but(&[square])));
    grids.push(Locks::all_but(&[]));
    let answer = |locks: &Locks| boards::sorted(exercise::free(&locks.0));
    let meaning = "the locked squares, or `all-but` and the free ones";
    Cases::new("grids", grids, Locks::draw)
        .check("free", answer, |it| it.squares(false))
        .typed_like("1,1 1,2 2,2", meaning)
        .with(mistakes::of_free)
        .done()
}
