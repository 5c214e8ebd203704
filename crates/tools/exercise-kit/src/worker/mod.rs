//! The child process, which runs the learner's code.

mod call;
mod judge;

use std::alloc::System;
use std::io;
use std::{process, thread};

use cap::Cap;

use crate::check::Round;
use crate::protocol::{MEMORY_LIMIT_MB, Message, ORDERS, Request};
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
    let Some(orders) = line.and_then(|line| serde_json::from_str(&line).ok()) else {
        process::exit(1);
    };
    ORDERS.get_or_init(|| orders);
    panics::listen(|panic| {
        let test = thread::current().name().unwrap_or_default().to_owned();
        Message::Panicked(test, panic, planted::last_input()).send();
    });
    Message::Ready.send();
}

/// Carries out a request. `usage` has the planted bugs, if there are any.
pub fn serve(request: &Request, rounds: &dyn Fn() -> Vec<Round>, usage: Usage) -> ! {
    Message::Resting.send();
    panics::listen(panics::keep);
    let done = panics::catch(|| {
        let mut rounds = rounds();
        Message::Usage(with_functions(usage.clone(), &rounds)).send();
        match request {
            Request::Usage | Request::Plant(_) => {}
            Request::Judge => judge::judge(&rounds),
            Request::Audit => match rounds.iter().try_for_each(Round::audit) {
                Ok(()) => judge::judge(&rounds),
                Err(reason) => fail(Fault::FaultyCheck(reason)),
            },
            Request::CountLooks => rounds.iter().for_each(call::count_looks),
            Request::Describe(index) => judge::describe(&rounds, *index),
            Request::Call(words) => call::with_words(&mut rounds, words.clone()),
            Request::Talk => call::with_a_person(&mut rounds),
        }
    });
    if let Err(panic) = done {
        Message::Usage(usage).send();
        fail(Fault::CheckPanicked(panic));
    }
    Message::Done.send();
    process::exit(0)
}

fn fail(fault: Fault) {
    Message::Failed(None, Box::new(fault.into())).send();
}

fn with_functions(mut usage: Usage, rounds: &[Round]) -> Usage {
    for round in rounds {
        let [function, example, meaning] =
            [round.function, round.example, round.meaning].map(str::to_owned);
        usage.functions.push((function, example, meaning));
        usage.is_dialog |= round.live_case.is_some();
    }
    // A function may have a second round, for cases that are too costly to try on a wrong answer.
    usage.functions.dedup_by(|one, other| one.0 == other.0);
    usage
}

/// Puts a question to the person who started `cargo course run`, and returns the line that they
/// type. Gives `None` when their input has ended.
pub fn ask(prompt: &str) -> Option<String> {
    Message::Prompt(prompt.to_owned()).send();
    let mut line = String::new();
    io::stdin().read_line(&mut line).ok()?;
    Some(line).filter(|line| !line.is_empty())
}
