//! The two macros that make a `test.rs` an exercise.

use std::env;

use crate::check::Round;
use crate::planted::Bugs;
use crate::protocol::{Mode, ORDERS};
use crate::report::{Bug, Usage};
use crate::supervisor::Program;
use crate::worker;

/// Gives every test in this `test.rs` a process of its own, an empty folder, and limits on its
/// time, memory and prints.
#[macro_export]
macro_rules! limits {
    () => {
        $crate::before_main!();

        #[test]
        fn zz_the_tests_ran_to_their_end() {
            $crate::hidden::Findings::default().finish();
        }
    };
}

/// The [`Exercise`] whose test `check` this is written in. It brings the same limits as [`limits!`].
#[macro_export]
macro_rules! exercise {
    () => {{
        $crate::before_main!();
        $crate::Exercise
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! before_main {
    () => {
        $crate::hidden::ctor! {
            #[ctor(unsafe)]
            fn start_the_exercise() {
                $crate::hidden::start(&$crate::hidden::Compiled {
                    name: env!("CARGO_CRATE_NAME"),
                    package: env!("CARGO_MANIFEST_DIR"),
                    test_file: file!(),
                    about: include_str!("about.toml"),
                    answer: include_bytes!("exercise.rs"),
                });
            }
        }
    };
}

/// An exercise whose cases are described to the kit. See [`exercise!`].
pub struct Exercise;

impl Exercise {
    /// Tries the answer on every case of these rounds.
    pub fn grade(&self, rounds: impl Fn() -> Vec<Round>) {
        serve(&rounds, Usage::default());
    }

    /// Passes if the learner's tests accept the right code, the `rounds` pass, and every bug is caught.
    ///
    /// `advice` is for a test that fails with no bug planted. `rounds` are for any code that the
    /// learner writes besides the tests.
    pub fn grade_tests<Code>(&self, bugs: Bugs<Code>, advice: &str, rounds: fn() -> Vec<Round>) {
        let mut usage = Usage::default();
        advice.clone_into(&mut usage.advice);
        for (nudge, group) in bugs {
            usage.bugs.extend(group.iter().map(|(sentence, _)| Bug {
                kind: sentence.trim().trim_end_matches('.').to_owned(),
                nudge: nudge.to_string(),
            }));
        }
        serve(&rounds, usage);
    }
}

/// With no supervisor, this is a debugger. It gets one call: the one that was asked for, or the
/// first that fails, or the example.
fn serve(rounds: &dyn Fn() -> Vec<Round>, usage: Usage) {
    if let Some(orders) = ORDERS.get() {
        worker::serve(&orders.request, rounds, usage);
    }
    let first_wrong = || {
        let program = Program::new(env::current_exe().ok()?, ".".into());
        Some(program.first_wrong_case().ok()??.case?.words)
    };
    let words = match Mode::of_this_process() {
        Some(Mode::Debug(words)) => words,
        _ => first_wrong().unwrap_or_default(),
    };
    match Round::choose(&rounds(), words.into()) {
        Ok((round, case)) => {
            let picture = round.describe(&case).picture;
            println!("Calling `{}` with:\n{picture}", round.function);
            (round.answer)(&case);
        }
        Err(reason) => println!("There is no call to make: {reason}"),
    }
    println!("In a debugger there is no verdict. For one, run the test without it.");
}
