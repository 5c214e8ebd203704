//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod pawn;

use exercise_kit::common::Mover;
use exercise_kit::{Cases, Round, boards};
use queens_board::Square;

use pawn::{Facing, Pawn, Walk, indexes};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![walking()]);
}

fn walking() -> Round {
    let answer = |(facing, mover): &Pawn| {
        let (row, col) = indexes(&mover.from);
        let blockers = Vec::from_iter(mover.blockers.iter().map(indexes));
        boards::sorted(exercise::pawn(row, col, *facing == Facing::Up, &blockers))
    };
    let meaning = "`up` or `down`, the pawn's square, then any blockers";
    Cases::new("pawns", pawns(), pawn::draw)
        .check("pawn", answer, |pawn| Walk::of(pawn).squares())
        .typed_like("up e2", meaning)
        .with(mistakes::of_pawn)
        .done()
}

/// Each pawn alone; with one blocker near it; with two; and with all but its path blocked.
fn pawns() -> Vec<Pawn> {
    // Start in the middle, where no edge or home rank can hide a mistake.
    let mut squares = Vec::from_iter(Square::all());
    squares.rotate_left(4 * 8 + 4);
    let mut pawns = Vec::new();
    for &from in &squares {
        for (facing, ahead) in [(Facing::Up, -1_isize), (Facing::Down, 1)] {
            let at = |(steps, across)| from.offset(steps * ahead, across);
            let on_its_file = [(1, 0), (2, 0), (3, 0), (-1, 0)].map(at);
            let beside = [(1, 1), (1, -1), (0, 1), (0, -1)].map(at);
            let mut lists = vec![Vec::new()];
            for blocker in [on_its_file, beside].concat().into_iter().flatten() {
                lists.push(vec![blocker]);
                if blocker.col() == from.col() && Some(blocker) != at((3, 0)) {
                    lists.push(vec![squares[3], blocker]);
                }
            }
            if from.col() == 2 {
                let others = Square::all().filter(|&it| !on_its_file[..2].contains(&Some(it)));
                lists.extend([others.collect(), squares.clone()]);
            }
            pawns.extend(lists.iter().map(|it| (facing, Mover::new(from, it))));
        }
    }
    pawns.sort_by_key(|(_, mover)| mover.blockers.len());
    pawns
}
