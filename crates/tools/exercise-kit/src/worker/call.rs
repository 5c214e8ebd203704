//! One call of the learner's function.

use std::{env, fs};

use crate::check::{Aspect, Attempt, Round, Value};
use crate::protocol::{Findings, Message, ORDERS};
use crate::report::{Call, Fault};

/// Calls the answer on a case, in an empty folder, while the supervisor keeps the time.
pub fn timed<'a>(round: &Round, case: &'a Value) -> Attempt<'a> {
    if let Some(folder) = ORDERS.get().map(|orders| &orders.folder) {
        if !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
            // What cannot be deleted now goes when the worker ends.
            let _ = fs::remove_dir_all(folder);
            let _ = fs::create_dir(folder);
        }
        let _ = env::set_current_dir(folder);
    }
    Message::Case(round.seconds).send();
    round.run(&round.answer, case)
}

/// Makes the call that `cargo course run` shows.
pub fn call(round: &Round, case: &Value, found: &mut Findings) {
    let known = || Call {
        case: round.describe(case),
        right_result: round.show(&(round.right)(case)),
        model_looks: round.looks_of_the_model(case),
        ..Call::default()
    };
    // The call may never return.
    found.call = known();
    found.send();
    let attempt = timed(round, case);
    Message::Resting.send();

    let mut fault = Aspect::ALL.iter().find_map(|&it| round.fault(&attempt, it));
    if let Some(Fault::Result(mistake) | Fault::Method(mistake)) = &mut fault {
        // The input is shown already.
        mistake.picture = Some(String::new());
    }
    found.failure = fault.map(Into::into);
    // In a dialog, the case and its right result depend on what was typed.
    found.call = known();
    found.call.result = attempt.result.ok().map(|it| round.show(&it));
    found.call.looks = Some(attempt.look_count);
}

/// The function, and the looks that it and the model take on an average case, in tenths.
pub fn average_looks(round: &Round) -> Option<(String, usize, usize)> {
    let (mut own, mut models) = (0, 0);
    for case in &round.cases {
        models += round.looks_of_the_model(case)?;
        own += timed(round, case).look_count;
    }
    let average = |looks: usize| (10 * looks + round.cases.len() / 2) / round.cases.len();
    Some((round.function.to_owned(), average(own), average(models)))
}
