//! Testing the learner's own answers.

use std::fs::{self, File};
use std::time::SystemTime;

use insta::assert_snapshot;

use crate::fixture::*;
use crate::watching::Watch;

#[test]
#[ignore = "slow"]
fn check_shows_the_report_and_then_the_way_on() {
    let course = Course::new();
    course.write(ROWS, WRONG);
    assert_snapshot!(course.run(&["check"]).expect(1, "").out, @r"
    Task: Count.

    This test fails: is_eight
      at exercises/01-board/rows/test.rs:9
      | Your answer is 7.

    For a hint: cargo course hint rows
    To step through it: cargo course replay rows

    rows does not pass yet.
    ");

    // With an old date, as some ways of copying leave it.
    course.write(ROWS, RIGHT);
    let file = File::options().write(true).open(course.path(ROWS));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    course
        .run(&["check"])
        .expect(0, "rows passes.")
        .expect(0, "Next: Count the columns");
    course.run(&["solution", "rows"]).expect(0, RIGHT);
}

#[test]
#[ignore = "slow"]
fn one_bad_exercise_affects_no_other() {
    let course = Course::new();
    course.write(ROWS, BROKEN);
    course.write(COLUMNS, EXITS);
    course.write(QUEENS, RIGHT);
    assert_snapshot!(course.run(&["list"]).out, @r"
    01-board
      rows     not compiling  count        Count the rows
      columns  failed         count        Count the columns
    02-pieces
      queens   passed         count        Count the queens
    ");
    course.run(&["check", "rows"]).expect(1, "mismatched types");
    course
        .run(&["check", "columns"])
        .expect(1, "ended the whole program");
    course
        .run(&["check", "queens"])
        .expect(0, "Next: Count the rows");
}

#[test]
#[ignore = "slow"]
fn nothing_that_never_ends_hangs_it() {
    let course = Course::new();
    course.write(ROWS, COMPILES_FOR_EVER);
    course.write(COLUMNS, "pub fn answer() -> u32 { loop {} }");
    course.write(QUEENS, RIGHT);
    (course.run(&["list", "--time-limit=10"]))
        .expect(0, "rows     timed out")
        .expect(0, "columns  timed out")
        .expect(0, "queens   passed");
}

#[test]
#[ignore = "slow"]
fn what_an_answer_starts_ends_with_it() {
    let course = Course::new();
    // The copy would hold a lock for ever.
    let answer = r##"pub fn answer() -> u32 {
        use std::{env, fs, path::Path, process::Command, thread};
        if env::var_os("IS_THE_COPY").is_some() {
            let file = fs::File::create("../held").unwrap();
            file.lock().unwrap();
            fs::write("../ready", "").unwrap();
            loop { thread::park() }
        }
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.env("IS_THE_COPY", "").env("COURSE_MODE", r#""Main""#).spawn().unwrap();
        while !Path::new("../ready").exists() { thread::yield_now() }
        8
    }"##;
    let home = format!("{}/", course.root().display().to_string().escape_default());
    course.write(ROWS, answer.replace("../", &home));
    let check = course.run(&["check", "rows", "--time-limit=100000"]);
    check.expect(0, "rows passes.");
    let held = File::open(course.path("held")).unwrap();
    in_time(move || held.lock().unwrap());
}

#[test]
#[ignore = "slow"]
fn the_harnesss_variables_change_no_report() {
    let course = Course::new();
    course.write(ROWS, WRONG);
    let mut check = course.command(&["check"]);
    check.envs([
        ("RUST_TEST_NOCAPTURE", "1"),
        ("RUST_TEST_THREADS", "0"),
        ("CARGO_TERM_PROGRESS_WHEN", "always"),
        ("CARGO_TERM_PROGRESS_WIDTH", "80"),
    ]);
    let report = Run::of(&mut check, "").out;
    assert_eq!(report, course.run(&["check"]).expect(1, "is 7").out);
}

#[test]
#[ignore = "slow"]
fn a_time_out_is_forgotten_when_the_limit_is_raised() {
    let course = Course::new();
    let go = course.path("go");
    let answer =
        format!("pub fn answer() -> u32 {{ while !std::fs::exists({go:?}).unwrap() {{}} 8 }}");
    course.write(ROWS, answer);
    let list = |limit| course.run(&["list", "--time-limit", limit]);
    course.settle_the_lock_file();
    list("60").expect(0, "rows     timed out");
    course.write("go", "");
    list("60").expect(0, "rows     timed out");
    list("600").expect(0, "rows     passed");
}

#[test]
#[ignore = "slow"]
fn an_outcome_is_remembered_until_the_answer_the_test_or_the_kit_changes() {
    let course = Course::new();
    course.settle_the_lock_file();
    course.write(ROWS, RIGHT);
    course.run(&[]).expect(0, "1 of 3");
    fs::remove_dir_all(course.path("built/course-incremental")).unwrap();
    course.run(&[]).expect(0, "1 of 3");
    assert!(!course.path("built/course-incremental").exists());

    course.edit(NUMBERS, "= 8", "= 7");
    course.run(&[]).expect(0, "0 of 3");
    course.write(ROWS, WRONG);
    course.run(&[]).expect(0, "1 of 3");
    course.write("built/course/rows.json", "rubbish");
    course.run(&[]).expect(0, "1 of 3");
    course.edit("exercises/01-board/rows/test.rs", "==", "!=");
    course.run(&[]).expect(0, "0 of 3");
}

#[test]
#[ignore = "slow"]
fn watch_follows_saves_in_any_order_until_all_are_solved() {
    let course = Course::new();
    let watch = Watch::start(&course);
    let screen_after = |save: Option<(&str, &str)>| {
        if let Some((file, text)) = save {
            // In one step, so that a stalled test cannot show `watch` half a file.
            course.write("saving", text);
            fs::rename(course.path("saving"), course.path(file)).unwrap();
        }
        watch.screen()
    };
    let screens = [
        (screen_after(None), "rows does not pass"),
        (screen_after(Some((ROWS, BROKEN))), "rows does not compile"),
        (
            screen_after(Some((COLUMNS, RIGHT))),
            "Next: Count the queens",
        ),
        (screen_after(Some((QUEENS, RIGHT))), "Next: Count the rows"),
        (screen_after(Some((ROWS, RIGHT))), "solved every exercise"),
    ];
    for (screen, words) in screens {
        assert!(screen.contains(words), "wanted {words:?} in {screen:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_save_does_not_wait_for_a_slow_check() {
    let course = Course::new();
    let started = course.path("started");
    let slow =
        format!("pub fn answer() -> u32 {{ std::fs::write({started:?}, []).ok(); loop {{}} }}");
    course.write(ROWS, slow);
    let watch = Watch::start(&course);
    in_time(move || {
        while !started.exists() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    });
    course.write("saving", RIGHT);
    fs::rename(course.path("saving"), course.path(ROWS)).unwrap();
    assert!(!watch.screen().contains("out of time"));
    assert!(watch.screen().contains("rows passes"));
}
