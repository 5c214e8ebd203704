//! Trying an answer on every case.

use std::time::{Duration, Instant};

use super::call;
use crate::check::{self, Aspect, Attempt, Round};
use crate::mistake::Mistake;
use crate::protocol::Message;
use crate::report::{Failure, Fault};

/// Once a case has failed, how long a very slow answer is tried on the rest. It then gets a report
/// on that case alone, well inside the time limit of `cargo course`.
const PATIENCE: Duration = Duration::from_secs(30);

/// Reports the first round with a wrong result or, if there is none, the first with a wrong method.
pub fn judge(rounds: &[Round]) {
    let mut tried = Vec::new();
    for (index, round) in rounds.iter().enumerate() {
        let (attempts, is_wrong) = try_cases(round);
        if report(rounds, index, &attempts, &is_wrong, Aspect::Result) {
            return;
        }
        tried.push(attempts);
    }
    for note in rounds.iter().filter_map(|round| round.note.clone()) {
        Message::Note(note).send();
    }
    for (index, attempts) in tried.iter().enumerate() {
        let is_wrong = |(case, attempt)| rounds[index].is_wrong(case, attempt, Aspect::Method);
        let is_wrong: Vec<bool> = attempts.iter().enumerate().map(is_wrong).collect();
        if report(rounds, index, attempts, &is_wrong, Aspect::Method) {
            return;
        }
    }
}

/// Describes the case with this index among those of all the rounds.
pub fn describe(rounds: &[Round], index: usize) {
    let mut cases = (rounds.iter()).flat_map(|it| (0..it.cases.len()).map(move |case| (it, case)));
    if let Some((round, case)) = cases.nth(index) {
        Message::Described(round.describe(case, call::need_names(rounds))).send();
    }
}

fn try_cases(round: &Round) -> (Vec<Attempt>, Vec<bool>) {
    let (mut attempts, mut is_wrong) = (Vec::new(), Vec::new());
    let mut deadline = None;
    for case in 0..round.cases.len() {
        let attempt = call::timed(round, case, round.looks_wanted());
        let wrong = round.is_wrong(case, &attempt, Aspect::Result);
        let is_unfinished = (attempt.result.as_ref()).is_err_and(|it| it.todo().is_some());
        attempts.push(attempt);
        is_wrong.push(wrong);
        if wrong {
            deadline.get_or_insert_with(|| Instant::now() + PATIENCE);
        }
        if is_unfinished || deadline.is_some_and(|deadline| Instant::now() > deadline) {
            break;
        }
    }
    Message::Resting.send();
    (attempts, is_wrong)
}

/// Reports the first wrong case of the round at `index`, and returns whether there is one.
fn report(
    rounds: &[Round],
    index: usize,
    attempts: &[Attempt],
    is_wrong: &[bool],
    aspect: Aspect,
) -> bool {
    let round = &rounds[index];
    let Some(case) = is_wrong.iter().position(|&wrong| wrong) else {
        return false;
    };
    let unrepeatable = || Mistake::new(format!("Your `{}` was wrong here.", round.function));
    let fault = match round.fault(case, &attempts[case], aspect) {
        Some(Fault::Result(it)) => Fault::Result(round.with_results(it, case, &attempts[case])),
        fault => fault.unwrap_or_else(|| Fault::Result(unrepeatable())),
    };
    let has_tried_all = attempts.len() == round.cases.len();
    let failure = Failure {
        diagnosis: has_tried_all.then(|| check::diagnose(round, attempts, is_wrong, aspect)),
        case: Some(round.describe(case, call::need_names(rounds))),
        ..fault.into()
    };
    let earlier: usize = rounds[..index].iter().map(|it| it.cases.len()).sum();
    Message::Failed(Some(earlier + case), Box::new(failure)).send();
    true
}
