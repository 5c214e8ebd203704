//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod rules;

use exercise_kit::boards::sorted;
use exercise_kit::common::{self, Mover};
use exercise_kit::{Cases, Round};
use queens_board::{Axes, Picture, Square};

use rules::{AMAZON, BISHOP, Moves, QUEEN, ROOK, Slider, neighbours, slide};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        vec![
            sliding("rook", exercise::rook, ROOK),
            sliding("bishop", exercise::bishop, BISHOP),
            sliding("queen", exercise::queen, QUEEN),
            stepping(),
            sliding("amazon", exercise::amazon, AMAZON),
        ]
    });
}

fn sliding(name: &'static str, answer: fn(Square, &[Square]) -> Moves, piece: Slider) -> Round {
    let draw = move |it: &Mover| it.draw(piece.letter, Axes::default());
    let answer = move |it: &Mover| sorted(answer(it.from, &it.blockers));
    Cases::new("boards", boards(), draw)
        .check(name, answer, move |it| piece.moves(it, slide))
        .typed_like("a1 a2 c1", "the piece's square, then any blockers")
        .drawn(|moves| common::draw_moves(moves))
        .complaint(move |it, right, got| common::wrong_moves(name, it.from, right, got))
        .with(|check| mistakes::of_a_slider(check, piece))
        .done()
}

fn stepping() -> Round {
    let draw = |&from: &Square| Picture::new().piece(from, 'K').to_text();
    let answer = |&from: &Square| sorted(exercise::king(from));
    Cases::new("squares", Square::all(), draw)
        .check("king", answer, |&from| neighbours(from))
        .typed_like("a1", "the king's square")
        .drawn(|moves| common::draw_moves(moves))
        .complaint(|&from, right, got| common::wrong_moves("king", from, right, got))
        .with(mistakes::of_king)
        .done()
}

/// The piece alone; with one blocker; and among a few, many and all, in no special order.
/// Every piece gets the same boards, so a bug in `rook` cannot first show in a `queen` that calls it.
fn boards() -> Vec<Mover> {
    let squares = Vec::from_iter(Square::all());
    let mut boards = Vec::from_iter(Square::all().map(|from| Mover::new(from, &[])));
    for index in [56, 7, 35] {
        let blockers = AMAZON.moves(&boards[index], slide);
        boards.extend(blockers.iter().map(|&it| Mover::new(squares[index], &[it])));
    }
    for (count, spacing) in [(5, 2), (18, 1), (64, 21)] {
        for index in (0..64).step_by(spacing) {
            // An odd stride visits all 64 squares before it repeats one.
            let stride = 2 * index + 11;
            let blockers = (1..=count).map(|nth| squares[(3 * index + nth * stride) % 64]);
            boards.push(Mover::new(squares[index], &Vec::from_iter(blockers)));
        }
    }
    boards
}
