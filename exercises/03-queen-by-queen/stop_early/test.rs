//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::common::{QUEENS, pairs};
use exercise_kit::{Cases, Judgement, Mistake, Round, boards, show};
use queens_board::{Board, Square};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![searches()]);
}

fn searches() -> Round {
    let right = |board: &Board| pairs::any_pair(&boards::queens(board), in_line);
    Cases::new("boards", boards::sample_with(in_line), show::board)
        .check("any_straight_attack", exercise::any_straight_attack, right)
        .typed_like("1,1 1,2", QUEENS)
        .method(|board, _, looks| no_waste(&boards::queens(board), looks))
        .with(mistakes::of_stopping)
        .done()
}

fn in_line(a: Square, b: Square) -> bool {
    a != b && (a.row() == b.row() || a.col() == b.col())
}

/// The looks may come in any order, so long as none follows the one that settles the answer.
fn no_waste(queens: &[Square], looks: &[Square]) -> Judgement {
    let Some((queen, found)) = first_attack(queens, looks).filter(|it| it.1 + 1 < looks.len())
    else {
        return Ok(());
    };
    let seen = format!("both {queen} and her rival {}", looks[found]);
    let headline = format!("Your code sees {seen}, and then keeps looking.");
    Err(Mistake::new(headline)
        .detail("Needless looks", show::marked(&looks[found + 1..]))
        .detail("Looks needed", found + 1)
        .detail("Looks taken", looks.len()))
}

/// The first queen in `looks` who has a rival, and the index of the next look that finds one.
fn first_attack(queens: &[Square], looks: &[Square]) -> Option<(Square, usize)> {
    let attack = |a, b| in_line(a, b) && queens.contains(&a) && queens.contains(&b);
    let has_rival = |&square: &Square| queens.iter().any(|&it| attack(square, it));
    let start = looks.iter().position(has_rival)?;
    let found = (start..looks.len()).find(|&index| attack(looks[start], looks[index]))?;
    Some((looks[start], found))
}
