//! Trying an answer on every case.

use std::time::{Duration, Instant};

use super::call;
use crate::check::{Aspect, Attempt, Round};
use crate::protocol::{Findings, Message};
use crate::report::{Failure, Fault};

/// Once a case has failed, how long a very slow answer is tried on the rest. It then gets a report
/// on that case alone, well inside the time limit of `cargo course`.
const PATIENCE: Duration = Duration::from_secs(30);

/// Finds the first round with a wrong result or, if there is none, the first with a wrong method.
pub fn judge(rounds: &[Round], found: &mut Findings) {
    let mut tried = Vec::new();
    let mut wrong = rounds.iter().enumerate().find_map(|(index, round)| {
        tried.push(try_cases(round));
        failure(round, &tried[index], Aspect::Result)
    });
    if wrong.is_none() {
        found.notes = rounds.iter().filter_map(|it| it.note.clone()).collect();
        wrong = rounds.iter().zip(&mut tried).find_map(|(round, attempts)| {
            round.mark(attempts, Aspect::Method);
            failure(round, attempts, Aspect::Method)
        });
    }
    found.failed_case = tried.iter().flatten().position(|it| it.is_wrong);
    found.failure = wrong;
}

fn try_cases(round: &Round) -> Vec<Attempt<'_>> {
    let mut attempts = Vec::new();
    let mut deadline = None;
    for case in &round.cases {
        let mut attempt = call::timed(round, case);
        attempt.is_wrong = round.is_wrong(&attempt, Aspect::Result);
        deadline = deadline.or(attempt.is_wrong.then(|| Instant::now() + PATIENCE));
        let is_unfinished = (attempt.result.as_ref()).is_err_and(|it| it.todo().is_some());
        attempts.push(attempt);
        if is_unfinished || deadline.is_some_and(|deadline| Instant::now() > deadline) {
            break;
        }
    }
    Message::Resting.send();
    attempts
}

/// The failure of the first attempt that is marked as wrong.
fn failure(round: &Round, attempts: &[Attempt], aspect: Aspect) -> Option<Failure> {
    let first = attempts.iter().find(|it| it.is_wrong)?;
    let unrepeatable = Fault::Result(format!("Your `{}` was wrong here.", round.function).into());
    let mut fault = round.fault(first, aspect);
    if let (Some(Fault::Result(mistake)), Ok(got)) = (&mut fault, &first.result)
        && !mistake.hides_results
    {
        mistake.details.splice(..0, round.results(first.case, got));
    }
    let has_tried_all = attempts.len() == round.cases.len();
    Some(Failure {
        diagnosis: has_tried_all.then(|| round.diagnose(attempts, aspect)),
        case: Some(round.describe(first.case)),
        ..fault.unwrap_or(unrepeatable).into()
    })
}
