//! Help for someone who is new to Rust: chapter 0.

use crate::fixture::{COLUMNS, Course, QUEENS, RIGHT, ROWS, WRONG};
use crate::watching::Watch;

const PAWNS: &str = "exercises/00-rust/pawns/exercise.rs";
const ROOKS: &str = "exercises/00-rust/rooks/exercise.rs";

/// Asserts that every command which picks an exercise for itself picks this one.
#[track_caller]
fn leads_to(course: &Course, name: &str) {
    (course.run(&[])).expect(0, &format!("Next: Count the {name}"));
    course.run(&["hint"]).expect(0, &format!("for {name}"));
    (course.run(&["check"])).expect(1, &format!("{name} does not pass"));
}

#[test]
#[ignore = "slow"]
fn chapter_0_is_offered_but_not_required() {
    let course = Course::with_a_primer();
    (course.run(&[]))
        .expect(0, "0 of 5 exercises")
        .expect(0, "New to Rust?")
        .expect(0, "00-rust     0 of  2  ..  (optional)");
    leads_to(&course, "rows");

    assert!(Watch::start(&course).screen().contains("Count the rows"));
}

#[test]
#[ignore = "slow"]
fn chapter_0_leads_on_to_chapter_1() {
    let course = Course::with_a_primer();
    course.write(PAWNS, RIGHT);
    course.run(&["check"]).expect(0, "Next: Count the rooks");
    course.run(&[]).expect(0, "1 of 5 exercises");
    leads_to(&course, "rooks");
    course.write(ROOKS, RIGHT);
    course.run(&["check"]).expect(0, "Next: Count the rows");
}

#[test]
#[ignore = "slow"]
fn nobody_is_sent_back_to_chapter_0() {
    let course = Course::with_a_primer();
    course.write(ROOKS, RIGHT);
    course.run(&["check"]).expect(0, "Next: Count the rows");
    leads_to(&course, "rows");

    course.write(PAWNS, WRONG);
    course.write(QUEENS, RIGHT);
    (course.run(&["check", "queens"])).expect(0, "Next: Count the rows");
    leads_to(&course, "rows");

    assert!(!course.run(&[]).out.contains("New to Rust?"));

    course.write(ROWS, RIGHT);
    course.write(COLUMNS, RIGHT);
    course.run(&["check"]).expect(0, "solved every exercise");
}
