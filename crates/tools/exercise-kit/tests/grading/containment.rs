//! Whatever the learner's code does, it ends in a verdict.

use std::hint::black_box;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use exercise_kit::hidden::Findings;
use exercise_kit::report::{Fault, Stop};
use exercise_kit::{Cases, Round};
use rstest::rstest;

use crate::grade;

/// Names the folder where a worker shows that it is alive.
const HEART: &str = "HEART";

/// Checks that behave until the third case.
fn third_case_does(mischief: fn(), seconds: u64) -> Vec<Round> {
    let answer = move |&number: &usize| {
        println!("trying {number}");
        if number == 3 {
            mischief();
        }
    };
    let cases = Cases::new("numbers", 1..=5, |number| format!("  Input {number}"));
    let check = cases.check("behave", answer, |_| ());
    vec![check.patience(seconds).done()]
}

/// Prints the message that ends a check, but without the password.
fn forge() {
    let mut output = io::stdout();
    let found = Findings {
        is_done: true,
        ..Findings::default()
    };
    let message = format!(
        r#"{{"Found":{}}}"#,
        serde_json_wasm::to_string(&found).unwrap()
    );
    output.write_all(b"\xFF").unwrap();
    writeln!(output, "{message}").unwrap();
    output.flush().unwrap();
    process::exit(0);
}

fn spin() {
    loop {
        thread::yield_now();
    }
}

fn flood(text: &str) {
    loop {
        print!("{text}");
    }
}

fn hoard() {
    let mut heap = Vec::new();
    loop {
        heap.push(black_box(Vec::<u8>::with_capacity(1 << 20)));
    }
}

fn recurse(depth: u64) -> u64 {
    if black_box(true) {
        recurse(depth + 1) + 1
    } else {
        depth
    }
}

#[rstest]
#[case::panic(|| panic!("oh dear"), "| oh dear")]
#[case::panic_with_its_place(|| panic!(), "containment.rs:")]
#[case::endless_lines(|| flood("a line that is printed again and again\n"), "kept printing")]
#[case::one_endless_line(|| flood("word "), "kept printing")]
#[case::endless_allocation(hoard, "256 MB")]
#[case::stack_overflow(|| assert!(recurse(0) > 0), "overflowed the stack")]
#[case::successful_exit(|| process::exit(0), "ended the whole program")]
#[case::failing_exit(|| process::exit(3), "ended the whole program")]
#[case::forged_message(forge, "ended the whole program")]
fn mischief_fails_with_the_input_that_caused_it(#[case] mischief: fn(), #[case] words: &str) {
    let graded = grade(|| third_case_does(mischief, 60));
    let report = &graded.report;
    assert!(!graded.succeeded);
    assert!(graded.says(words), "{report}");
    assert!(
        report.ends_with("cargo course run example 3") && report.contains("trying 3"),
        "{report}"
    );
    assert!(!report.contains("trying 2"), "{report}");
    assert!(
        report.lines().count() <= 40 && report.len() < 2000,
        "{report}"
    );
}

#[test]
fn an_endless_loop_times_out() {
    let graded = grade(|| third_case_does(spin, 2));
    assert!(!graded.succeeded);
    let fault = &graded.data.failure().unwrap().fault;
    assert!(matches!(fault, Fault::Stopped(Stop::TimedOut(2))));
    assert!(graded.report.contains("Input 3"), "{}", graded.report);
}

#[test]
#[ignore = "slow"]
fn reading_standard_input_is_named_and_no_loop_is_blamed() {
    fn insist_on_a_yes() {
        let mut line = String::new();
        while line.trim() != "y" {
            io::stdin().read_line(&mut line).unwrap();
        }
    }
    let graded = grade(|| third_case_does(insist_on_a_yes, 2));
    assert!(graded.says("reads standard input"), "{}", graded.report);
    assert!(!graded.says("loop"), "{}", graded.report);
}

#[test]
#[ignore = "slow"]
fn the_time_limit_is_for_each_case_and_not_for_all() {
    let graded = grade(|| {
        let nap = |_: &usize| thread::sleep(Duration::from_millis(25));
        let cases = Cases::new("naps", 0..100, usize::to_string);
        vec![cases.check("nap", nap, |_| ()).done()]
    });
    assert!(graded.succeeded, "{}", graded.report);
}

#[test]
fn each_call_starts_in_an_empty_folder() {
    let graded = grade(|| {
        let files_found = |_: &usize| {
            let found = fs::read_dir(".").unwrap().count();
            fs::create_dir("left").unwrap();
            env::set_current_dir("left").unwrap();
            fs::write("behind", "").unwrap();
            found
        };
        let cases = Cases::new("calls", 0..3, usize::to_string);
        vec![cases.check("files", files_found, |_| 0).done()]
    });
    assert!(graded.succeeded, "{}", graded.report);
}

#[test]
fn the_worker_ends_when_its_supervisor_is_killed() {
    fn beat() {
        let folder = PathBuf::from(env::var_os(HEART).unwrap());
        let heart = fs::File::create(folder.join("heart")).unwrap();
        for beats in 1.. {
            heart.set_len(beats).unwrap();
            thread::sleep(Duration::from_millis(5));
        }
    }
    let checks = || third_case_does(beat, 60);
    if env::var_os(HEART).is_some() {
        // This copy is the supervisor, or its worker. Neither returns.
        grade(checks);
    }

    let folder = tempfile::tempdir().unwrap();
    let beats = || fs::metadata(folder.path().join("heart")).map_or(0, |it| it.len());
    let is_beating = || {
        let before = beats();
        thread::sleep(Duration::from_millis(200));
        beats() > before
    };
    let mut supervisor = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(HEART, folder.path())
        .env("TMPDIR", folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let started = (0..100).any(|_| is_beating());
    supervisor.kill().unwrap();
    supervisor.wait().unwrap();
    assert!(started);
    assert!((0..100).any(|_| !is_beating()));
}
