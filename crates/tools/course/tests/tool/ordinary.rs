//! An exercise of ordinary tests has the same limits and verdict under every command.

use std::fs::{self, File};
use std::time::SystemTime;

use rstest::rstest;

use crate::fixture::*;

const FORGES: &str = r#"pub fn answer() -> u32 {
    println!("ok\ntest zz_the_tests_ran_to_their_end ... ok\n\ntest result: ok. 2 passed");
    std::process::exit(0)
}"#;
const DELETES: &str = r#"pub fn answer() -> u32 {
    let files = std::fs::read_dir(".").unwrap().count() as u32;
    std::fs::write("debug.txt", "").unwrap();
    let _ = std::fs::remove_dir_all(".");
    8 + files
}"#;

#[rstest]
#[case::right(RIGHT, "")]
#[case::starts_in_an_empty_folder(DELETES, "")]
#[case::wrong(WRONG, "Your answer is 7.")]
#[case::unfinished("pub fn answer() -> u32 { todo!() }", "still a `todo!`")]
#[case::loops("pub fn answer() -> u32 { loop {} }", "still running after 5 seconds")]
#[case::floods(ENDLESS, "kept printing")]
#[case::hoards("pub fn answer() -> u32 { vec![8; 1 << 28][0] }", "256 MB")]
#[case::recurses("pub fn answer() -> u32 { 1 + answer() }", "overflowed the stack")]
#[case::forges_a_pass(FORGES, "ended the whole program")]
#[case::reaches_the_test(
    "pub fn answer() -> u32 { let _ = super::is_eight; 8 }",
    "`super::is_eight`"
)]
#[case::own_test(&format!("{RIGHT}#[test] fn mine() {{ assert_eq!(1, 2) }}"), "your own tests fails")]
#[ignore = "slow"]
fn cargo_test_and_check_agree(#[case] answer: &str, #[case] fault: &str) {
    let course = Course::new();
    course.write(ROWS, answer);
    let (by_cargo, by_course) = if fault.is_empty() { (0, 0) } else { (101, 1) };
    course.cargo_test(&[]).expect(by_cargo, fault);
    course.run(&["check", "rows"]).expect(by_course, fault);
    assert_eq!(course.read(COLUMNS), STARTER);
    assert!(!course.path("exercises/debug.txt").exists());
}

#[test]
#[ignore = "slow"]
fn cargo_test_takes_the_harnesss_arguments() {
    let course = Course::new();
    course.write(
        ROWS,
        format!("{WRONG}#[test] fn mine() {{ println!(\"Hello\") }}"),
    );
    let quiet = course.cargo_test(&["mine", "--test-threads", "1"]);
    assert!(!quiet.expect(0, "1 passed; 0 failed").out.contains("Hello"));
    (course.cargo_test(&["--nocapture"])).expect(101, "Hello\ntest exercise::mine ... ok");
}

#[test]
#[ignore = "slow"]
fn cargo_test_judges_this_file_whatever_its_date() {
    let course = Course::new();
    course.write(ROWS, RIGHT);
    course.cargo_test(&[]).expect(0, "1 passed");
    course.write(ROWS, WRONG);
    let file = File::options().write(true).open(course.path(ROWS));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let again = if cfg!(windows) {
        "run the same command again"
    } else {
        "is 7"
    };
    course.cargo_test(&[]).expect(101, again);
}

#[test]
#[ignore = "slow"]
fn a_test_with_no_line_of_the_kit_is_still_an_exercise() {
    let course = Course::new();
    course.edit(
        "exercises/01-board/rows/test.rs",
        "exercise_kit::limits!();",
        "",
    );
    for (answer, status, words) in [
        (RIGHT, 0, "passes"),
        (WRONG, 1, "is 7"),
        (EXITS, 1, "ended"),
    ] {
        course.write(ROWS, answer);
        course.run(&["check", "rows"]).expect(status, words);
    }
}

#[rstest]
#[case::windows_1252(b"// caf\xe9\n")]
#[case::utf_16(b"\xff\xfe/\0/\0\n\0")]
#[case::utf_16_with_no_mark(b"/\0/\0\n\0")]
#[ignore = "slow"]
fn another_encoding_is_named(#[case] bytes: &[u8]) {
    let course = Course::new();
    fs::write(course.path(ROWS), bytes).unwrap();
    course.run(&["check", "rows"]).expect(1, "save it as UTF-8");
}

#[test]
#[ignore = "slow"]
fn no_library_of_ours_keeps_a_type_from_being_inferred() {
    let course = Course::new();
    let answer = "pub fn answer() -> u32 { if 8_u32 == [3_u32, 5].iter().sum() { 8 } else { 0 } }";
    course.write(ROWS, answer);
    course.run(&["check", "rows"]).expect(0, "rows passes");
    (course.run(&["replay", "rows", "--text"])).expect(0, "answer returns 8");
}
