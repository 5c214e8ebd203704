//! A run that is cut short leaves no process and no file behind.

use std::fs::File;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rstest::rstest;

use crate::fixture::*;

/// Starts grading an answer that holds a lock on the file `held` until the file `go` appears.
fn start_grading(course: &Course) -> Child {
    let [held, ready, go] = ["held", "ready", "go"].map(|file| course.path(file));
    let answer = format!(
        r#"pub fn answer() -> u32 {{
            let file = std::fs::File::create({held:?}).unwrap();
            file.lock().unwrap();
            std::fs::write({ready:?}, "").unwrap();
            while !std::fs::exists({go:?}).unwrap() {{
                std::thread::sleep(std::time::Duration::from_millis(10));
            }}
            8
        }}"#
    );
    course.write(&format!("slow/{ROWS}"), answer);
    let mut grade = course.command(&["grade", "slow", "--time-limit=6000", "--no-sandbox"]);
    let mut child = grade.spawn().unwrap();
    let started = Instant::now();
    while !ready.exists() {
        assert!(started.elapsed() < DEADLINE);
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    child
}

fn interrupt(grading: Child, signal: &str) {
    let kill = format!("kill {signal} {}", grading.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    let output = in_time(|| grading.wait_with_output().unwrap());
    assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
}

fn grade_another(course: &Course) {
    course.write(&format!("quick/{ROWS}"), WRONG);
    course
        .run(&["grade", "quick", "--no-sandbox"])
        .expect(0, "0 of 3 passed");
}

#[rstest]
#[ignore = "slow"]
fn a_signal_stops_the_answer_and_clears_up(#[values("-TERM", "-QUIT")] signal: &str) {
    let course = Course::new();
    let grading = start_grading(&course);
    interrupt(grading, signal);
    File::open(course.path("held")).unwrap().try_lock().unwrap();
    assert_eq!(course.leftovers(), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn a_build_that_is_cut_short_leaves_no_program() {
    let course = Course::new();
    course.before_compiling_rows(r#"rustc "$@"; touch "${0%/*}/ready"; sleep 600"#);
    let grading = start_grading(&course);
    assert_ne!(course.leftovers(), [""; 0]);
    interrupt(grading, "-TERM");
    assert_eq!(course.leftovers(), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn the_next_run_sweeps_up_after_a_killed_one() {
    let course = Course::new();
    let mut grading = start_grading(&course);
    grading.kill().unwrap();
    grading.wait().unwrap();
    course.write("go", "");
    assert_ne!(course.leftovers(), [""; 0]);
    grade_another(&course);
    assert_eq!(course.leftovers(), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn a_run_that_is_still_going_is_left_alone() {
    let course = Course::new();
    let grading = start_grading(&course);
    let its_files = course.leftovers();
    grade_another(&course);
    assert_eq!(course.leftovers(), its_files);
    course.write("go", "");
    let sheet = in_time(|| grading.wait_with_output().unwrap()).stdout;
    assert!(sheet.starts_with(b"slow: 1 of 3 passed"));
}
