//! The child process, which runs the learner's code.

mod call;
mod judge;

use std::alloc::System;
use std::iter::repeat;
use std::{io, process, thread};

use cap::Cap;

use crate::check::Round;
use crate::protocol::{Findings, MEMORY_LIMIT_MB, Message, ORDERS, Request};
use crate::report::{Fault, Usage};
use crate::{panics, planted};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// Limits the memory, and arranges to end when the parent does.
pub fn limit_this_process() {
    // This fails only if more is in use already.
    let _ = ALLOCATOR.set_limit(MEMORY_LIMIT_MB << 20);
    // On Windows, the parent's job object does this.
    #[cfg(unix)]
    {
        use std::os::unix::process::parent_id;
        let parent = parent_id();
        thread::spawn(move || {
            while parent_id() == parent {
                thread::sleep(std::time::Duration::from_millis(200));
            }
            process::exit(1);
        });
    }
}

/// Reads the orders. From now on, a test that panics tells the supervisor.
pub fn begin() {
    limit_this_process();
    println!();
    let line = io::stdin().lines().next().and_then(Result::ok);
    let orders = line.and_then(|line| serde_json_wasm::from_str(&line).ok());
    ORDERS.get_or_init(|| orders.unwrap_or_else(|| process::exit(1)));
    panics::listen(|panic| {
        let test = thread::current().name().unwrap_or_default().to_owned();
        Message::Panicked((test, panic, planted::PICTURE.take())).send();
    });
    Message::Ready.send();
}

/// Carries out a request. `usage` has the planted bugs, if there are any.
pub fn serve(request: &Request, rounds: &dyn Fn() -> Vec<Round>, usage: Usage) -> ! {
    Message::Resting.send();
    panics::listen(panics::keep);
    let mut found = Findings::default();
    found.usage.replace(usage);
    if let Err(panic) = panics::catch(|| carry_out(request, rounds(), &mut found)) {
        found.failure = Some(Fault::CheckPanicked(panic).into());
    }
    found.finish();
    process::exit(0)
}

fn carry_out(request: &Request, mut rounds: Vec<Round>, found: &mut Findings) {
    let usage = found.usage.get_or_insert_default();
    let have_one_name = rounds.iter().all(|it| it.function == rounds[0].function);
    for round in &mut rounds {
        round.needs_its_name = !have_one_name;
        let function = [round.function, round.example, round.meaning].map(str::to_owned);
        usage.functions.push(function.into());
        usage.is_dialog |= round.live_case.is_some();
    }
    // A function may have a second round, for cases that are too costly to try on a wrong answer.
    usage.functions.dedup_by(|one, other| one.0 == other.0);
    found.send();

    match request {
        Request::Usage | Request::Plant(_) => {}
        Request::Judge => judge::judge(&rounds, found),
        Request::Audit => match rounds.iter().find_map(|it| Some((it, it.audit().err()?))) {
            None => judge::judge(&rounds, found),
            Some((Round { function, .. }, fault)) => {
                let reason = format!("The check of `{function}` is faulty: {fault}");
                found.failure = Some(Fault::FaultyCheck(reason).into());
            }
        },
        Request::CountLooks => found.looks = rounds.iter().flat_map(call::average_looks).collect(),
        Request::Describe(index) => {
            let mut cases = rounds.iter().flat_map(|it| repeat(it).zip(&it.cases));
            if let Some((round, case)) = cases.nth(*index) {
                found.call.case = round.describe(case);
            }
        }
        Request::Call(words) => match Round::choose(&rounds, words.clone().into()) {
            Ok((round, case)) => call::call(round, &case, found),
            Err(reason) => found.refusal = Some(reason),
        },
        Request::Talk => {
            let mut live = rounds.iter().flat_map(|it| repeat(it).zip(&it.live_case));
            if let Some((round, case)) = live.next() {
                call::call(round, case, found);
            }
        }
    }
}

/// Puts a question to the person who started `cargo course run`, and returns the line that they
/// type. Gives `None` when their input has ended.
pub fn ask(prompt: &str) -> Option<String> {
    Message::Prompt(prompt.to_owned()).send();
    let mut line = String::new();
    io::stdin().read_line(&mut line).ok()?;
    Some(line).filter(|line| !line.is_empty())
}
