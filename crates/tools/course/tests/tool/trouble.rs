//! Trouble with the machine is never a verdict.

use crate::fixture::*;

/// Checks and grades a right answer on a machine that is broken.
fn gets_no_verdict(course: &Course, cause: &str) {
    course.write(ROWS, RIGHT);
    for arguments in [&["list"][..], &["grade", ".", "--no-sandbox"]] {
        let run = course.run(arguments);
        run.expect(2, "there is no verdict").expect(2, cause);
        assert_eq!(run.out, "");
    }
}

#[test]
#[ignore = "slow"]
fn a_broken_library_is_not_blamed_on_the_learner() {
    let course = Course::new();
    course.edit(NUMBERS, "= 8", "= eight");
    gets_no_verdict(&course, "cannot find value `eight`");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_missing_linker_is_neither_blamed_nor_remembered() {
    let course = Course::new();
    course.before_compiling_rows(r#"exec rustc "$@" -Clinker=no-such-linker"#);
    gets_no_verdict(&course, "no-such-linker");
    course.before_compiling_rows("true");
    course.run(&["list"]).expect(0, "rows     passed");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_test_that_cannot_start_gives_no_verdict() {
    let course = Course::new();
    let spoil = r#"rustc "$@"; for out; do :; done; chmod -x "$out/rows"; exit"#;
    course.before_compiling_rows(spoil);
    gets_no_verdict(&course, "The test cannot be run");
}

#[test]
#[ignore = "slow"]
fn an_answer_that_does_not_link_is_to_blame() {
    let course = Course::new();
    course.write(ROWS, DOES_NOT_LINK);
    (course.run(&["check"]))
        .expect(1, "nowhere")
        .expect(1, "rows does not compile");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_killed_compiler_is_neither_blamed_nor_remembered() {
    let course = Course::new();
    course.before_compiling_rows("kill -9 $$");
    gets_no_verdict(&course, "SIGKILL");
    course.before_compiling_rows("true");
    course.run(&["list"]).expect(0, "rows     passed");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn trouble_that_passes_does_no_harm() {
    let course = Course::new();
    course.before_compiling_rows(r#"mkdir "$0.once" 2>/dev/null && kill -9 $$"#);
    course.write(ROWS, RIGHT);
    course
        .run(&["grade", ".", "--no-sandbox"])
        .expect(0, "1 of 3 passed");
    assert!(course.path("wrapper.once").exists());
}
