//! One call of the learner's function.

use std::{env, fs};

use crate::check::{Aspect, Attempt, Looks, Round};
use crate::protocol::{Message, ORDERS};
use crate::report::{Call, Fault};

/// Calls the answer on a case, in an empty folder, while the supervisor keeps the time.
pub fn timed(round: &Round, case: usize, looks: Looks) -> Attempt {
    if let Some(folder) = ORDERS.get().map(|orders| &orders.folder) {
        if !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
            // What cannot be deleted now goes when the worker ends.
            let _ = fs::remove_dir_all(folder);
            let _ = fs::create_dir(folder);
        }
        let _ = env::set_current_dir(folder);
    }
    Message::Case(round.seconds.into()).send();
    round.run(&round.answer, case, looks)
}

/// Must a case's words start with the name of its function?
pub fn need_names(rounds: &[Round]) -> bool {
    rounds.iter().any(|it| it.function != rounds[0].function)
}

pub fn with_words(rounds: &mut [Round], words: Vec<String>) {
    let is_named = need_names(rounds);
    match Round::choose(rounds, words.into()) {
        Ok((round, case)) => call(round, case, is_named),
        Err(reason) => Message::Refused(reason).send(),
    }
}

pub fn with_a_person(rounds: &mut [Round]) {
    let is_named = need_names(rounds);
    for round in rounds {
        if let Some(case) = round.live_case.take() {
            let (round, case) = round.with_case(case);
            return call(round, case, is_named);
        }
    }
}

fn call(round: &Round, case: usize, is_named: bool) {
    let known = || Call {
        case: round.describe(case, is_named),
        right_result: round.show(&round.right_result(case)),
        model_looks: (round.model.as_ref()).map(|it| round.run(it, case, Looks::Kept).look_count),
        ..Call::default()
    };
    // The call may never return.
    Message::Called(Box::new(known())).send();
    let attempt = timed(round, case, Looks::Kept);
    Message::Resting.send();

    let mut aspects = [Aspect::Result, Aspect::Method].into_iter();
    let mut fault = aspects.find_map(|aspect| round.fault(case, &attempt, aspect));
    if let Some(Fault::Result(mistake) | Fault::Method(mistake)) = &mut fault {
        // The input is shown already.
        *mistake = mistake.clone().picture("");
    }
    // In a dialog, the case and its right result depend on what was typed.
    let call = Call {
        result: attempt.result.as_ref().ok().map(|it| round.show(it)),
        looks: Some(attempt.look_count),
        failure: fault.map(Into::into),
        ..known()
    };
    Message::Called(Box::new(call)).send();
}

pub fn count_looks(round: &Round) {
    let Some(model) = &round.model else {
        return;
    };
    let (mut own, mut models) = (0, 0);
    for case in 0..round.cases.len() {
        own += timed(round, case, Looks::Kept).look_count;
        models += round.run(model, case, Looks::Kept).look_count;
    }
    let average = |looks: usize| looks as f64 / round.cases.len() as f64;
    Message::Looks(round.function.to_owned(), average(own), average(models)).send();
}
