//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::common::OneRow;
use exercise_kit::{Cases, Round, show};
use queens_board::SIZE;

/// The row, the columns `from` and `to`, and how many moves were made before.
type Move = (OneRow, (usize, usize), usize);
/// The row and the count afterwards.
type After = (OneRow, usize);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![moves()]);
}

fn moves() -> Round {
    let draw = |(row, (from, to), moves): &Move| {
        let caption = format!("from {from} to {to}, and moves is {moves}");
        show::captioned(&row.draw(), &caption)
    };
    let answer = |&(mut row, (from, to), mut moves): &Move| {
        exercise::move_the_queen(&mut row.0, from, to, &mut moves);
        (row, moves)
    };
    let meaning = "a row, `from`, `to`, and the number of moves so far";
    Cases::new("moves", cases(), draw)
        .check("move_the_queen", answer, right)
        .typed_like("..Q..... 2 6 0", meaning)
        .refusing("a column is from 0 to 7", |&(_, (from, to), _)| {
            from.max(to) >= SIZE
        })
        .drawn(|(row, moves)| format!("{}\n  moves  {moves}", row.draw()))
        .with(mistakes::of_move_the_queen)
        .done()
}

fn right(case: &Move) -> After {
    moved_if(is_allowed(case), case)
}

fn is_allowed(&(row, (from, to), _): &Move) -> bool {
    row.0[from] && !row.0[to]
}

fn moved_if(moves_her: bool, &(mut row, (from, to), moves): &Move) -> After {
    if moves_her {
        row.0[from] = false;
        row.0[to] = true;
    }
    (row, moves + usize::from(moves_her))
}

/// Every move on rows with up to two queens, and on a full one.
fn cases() -> Vec<Move> {
    let mut rows = OneRow::all();
    rows.retain(|row| matches!(row.queens().len(), 0..=2 | SIZE));
    let mut cases = Vec::new();
    for row in rows {
        for from in 0..SIZE {
            cases.extend((0..SIZE).map(|to| (row, (from, to), (from + to) % 3)));
        }
    }
    // A report shows the first that fails, and a plain move is the easiest to follow.
    cases.sort_by_key(|it @ (row, (from, to), _)| {
        (row.queens().len() > 1, from == to, !is_allowed(it))
    });
    cases
}
