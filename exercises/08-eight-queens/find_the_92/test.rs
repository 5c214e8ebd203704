//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod values;

use exercise_kit::boards::sorted;
use exercise_kit::columns::{self, is_solution};
use exercise_kit::{Between, Cases, Round};

use values::{Candidates, Lists, PERMUTATIONS, Share};

/// All boards with eight queens, those with one in each row, and the permutations.
const SIZES: [f64; 3] = [4_426_165_368.0, 16_777_216.0, PERMUTATIONS as f64];

type Count = Between<0, PERMUTATIONS>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![filtering(), sharing()]);
}

fn filtering() -> Round {
    let samples = columns::samples();
    let mut lists = Vec::from_iter(samples.iter().step_by(2).map(|it| vec![it.clone()]));
    let (safe, attacked): (Lists, Lists) = samples.into_iter().partition(|it| is_solution(it));
    let two = vec![attacked[0].clone(), safe[0].clone()];
    let three = vec![safe[1].clone(), attacked[1].clone(), safe[0].clone()];
    lists.extend([vec![], safe[..2].to_vec(), two, three, columns::orders(8)]);
    let answer = |it: &Candidates| sorted(exercise::solutions(&it.0));
    let meaning = "eight columns for each candidate, or `all`";
    Cases::new("lists", lists.into_iter().map(Candidates), Candidates::draw)
        .check("solutions", answer, |it| it.keep(&is_solution))
        .patience(20)
        .typed_like("0 4 7 5 2 6 1 3 0 1 2 3 4 5 6 7", meaning)
        .with(mistakes::of_solutions)
        .done()
}

fn sharing() -> Round {
    let counts: [Count; 6] = [92, 0, 1, 12, 20_160, PERMUTATIONS].map(Between);
    let answer = |it: &Count| exercise::shares(it.0).map(Share);
    let question = "is each of them calculated, rather than typed in?";
    Cases::new("counts", counts, |it| format!("  shares({})", it.0))
        .check("shares", answer, |it| Share::each(it.0, SIZES))
        .typed_like("20160", "a number of solutions")
        .cannot_see("whether your code works out the three sizes", question)
        .with(mistakes::of_shares)
        .done()
}
