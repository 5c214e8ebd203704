//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use std::sync::LazyLock;

use exercise_kit::boards::{self, sorted};
use exercise_kit::common::pairs::has_repeats;
use exercise_kit::{Cases, Round, show};
use queens_board::Square;

type Queens = Vec<Square>;

static SOLUTIONS: LazyLock<Vec<Queens>> = LazyLock::new(boards::solutions);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![completing()]);
}

fn completing() -> Round {
    let answer = |given: &Queens| exercise::complete(given).map(sorted);
    Cases::new("boards", starts(), |given| show::queen_list(given))
        .check("complete", answer, |given| including(given))
        .patience(10)
        .typed_like("2,5 7,2", "the given queens, or `none`")
        .refusing("a queen is given twice", |given| has_repeats(given))
        .with(mistakes::of_complete)
        .done()
}

/// The first solution that has all of these queens.
fn including(given: &[Square]) -> Option<Queens> {
    let fits = |it: &&Queens| given.iter().all(|&queen| it[queen.row()] == queen);
    SOLUTIONS.iter().find(fits).cloned()
}

/// Each board costs a search, so those with several queens are a sample.
fn starts() -> Vec<Queens> {
    let mut lists = vec![Vec::new()];
    lists.extend(Square::all().map(|queen| vec![queen]));
    let pairs = boards::pairs().into_iter().step_by(53);
    lists.extend(pairs.flat_map(|(a, b)| [vec![a, b], vec![b, a]]));
    lists.extend(["1,1 2,3", "1,1 1,8", "8,1 8,8", "1,1 8,8", "8,1 1,8"].map(boards::squares));
    for (solution, number) in SOLUTIONS.iter().step_by(8).zip(0..) {
        let part = solution[number % 6..].iter().copied();
        let mut others = Square::all().filter(|it| !solution.contains(it));
        let intruder = others.nth(5 * number);
        lists.push(part.clone().rev().collect());
        lists.push(part.chain(intruder).collect());
        lists.push(solution[1..].iter().copied().chain(intruder).collect());
    }
    lists.sort_by_key(Vec::len);
    lists
}
