//! The sequences of calls that are tried, shortest first.

use exercise_kit::boards;
use queens_board::{SIZE, Square};

use crate::script::Call::{self, HasQueen, IsSafe, Place, Print, Remove};

const ASK_ALL: Call = HasQueen(None);

/// For `place`, `remove` and `has_queen`.
pub fn storing() -> Vec<Vec<Call>> {
    let [a, b, c, d] = squares("3,6 3,2 7,6 5,1");
    let mut all = vec![vec![], vec![Place(a)], vec![Place(a), Remove(a)]];
    all.extend(Square::all().map(|it| vec![Place(it), ASK_ALL, Remove(it), ASK_ALL]));
    let moves = [a, b, c].map(|it| [Place(it), Remove(it)]);
    let short = up_to(3, moves.as_flattened());
    all.extend(short.into_iter().map(|it| then(it, ASK_ALL)));
    all.push(vec![Place(a), Place(b), Place(d), Remove(a), ASK_ALL]);
    for count in [SIZE + 1, SIZE * SIZE] {
        all.push(then(Square::all().take(count).map(Place), ASK_ALL));
    }
    shortest_first(all)
}

pub fn judging() -> Vec<Vec<Call>> {
    let mut all = Vec::from_iter(boards::lists().iter().map(|it| placed(it, IsSafe)));
    let [other] = squares("8,8");
    // Three queens on each kind of line, so that one can leave while the others still attack.
    for line in ["3,2 3,6 3,7", "1,6 3,6 7,6", "1,4 3,6 4,7", "2,7 3,6 5,4"] {
        let [a, b, c] = squares(line);
        let moves = [Place(a), Place(b), Remove(a), Remove(c)];
        all.extend(up_to(3, &moves).into_iter().map(|it| then(it, IsSafe)));
        all.push(vec![Place(a), IsSafe, Place(b), IsSafe, Remove(b), IsSafe]);
        let leaving = vec![IsSafe, Remove(a), IsSafe];
        all.push([placed(&[a, b, c], Remove(b)), leaving].concat());
        all.push(then(placed(&[a, b, other], Remove(other)), IsSafe));
    }
    shortest_first(all)
}

pub fn printing() -> Vec<Vec<Call>> {
    let lists = boards::lists().into_iter().rev().step_by(100);
    let mut all = Vec::from_iter(lists.map(|it| placed(&it, Print)));
    all.push(vec![Print]);
    all.extend(Square::all().map(|it| vec![Place(it), Print, Remove(it), Print]));
    shortest_first(all)
}

/// Every operation together, for what shows only after a long time.
pub fn mixed() -> Vec<Vec<Call>> {
    let every_square = Vec::from_iter(Square::all());
    let mut all = Vec::new();
    for (number, queens) in boards::solutions().into_iter().enumerate().step_by(4) {
        // Build a safe board, while a visitor comes and goes.
        let mut calls = Vec::new();
        for (turn, &queen) in queens.iter().enumerate() {
            let visitor = every_square[(number + 27 * turn) % every_square.len()];
            calls.extend([Place(visitor), Place(queen), IsSafe, Remove(visitor)]);
            calls.extend([IsSafe, HasQueen(Some(queens[turn / 2]))]);
        }
        all.push(then(calls, Print));
        if number % 23 == 0 {
            // Clear a full board, but for eight safe queens.
            let others = Square::all().filter(|it| !queens.contains(it));
            let mut calls = placed(&every_square, IsSafe);
            calls.extend(others.map(Remove).chain([IsSafe, ASK_ALL, Print]));
            all.push(calls);
        }
    }
    shortest_first(all)
}

fn squares<const N: usize>(text: &str) -> [Square; N] {
    boards::squares(text)
        .try_into()
        .expect("it names N squares")
}

fn placed(queens: &[Square], last: Call) -> Vec<Call> {
    then(queens.iter().copied().map(Place), last)
}

fn then(calls: impl IntoIterator<Item = Call>, last: Call) -> Vec<Call> {
    calls.into_iter().chain([last]).collect()
}

/// Every sequence of these moves, up to a length.
fn up_to(length: usize, moves: &[Call]) -> Vec<Vec<Call>> {
    let mut all = vec![Vec::new()];
    if let Some(shorter) = length.checked_sub(1) {
        for start in up_to(shorter, moves) {
            all.extend(moves.iter().map(|&last| then(start.clone(), last)));
        }
    }
    all
}

fn shortest_first(mut all: Vec<Vec<Call>>) -> Vec<Vec<Call>> {
    all.sort_by_key(Vec::len);
    all
}
