//! Testing the key.

use std::fs;

use rstest::rstest;

use crate::fixture::*;

const MISTAKES: &str = "exercises/key/rows/wrong.toml";

#[test]
#[ignore = "slow"]
fn a_sound_key_passes_whatever_the_learner_has_done() {
    let course = Course::new();
    course.write(ROWS, BROKEN);
    fs::remove_file(course.path(QUEENS)).unwrap();
    (course.run(&["self-check", "--reports"]))
        .expect(0, "wrong.toml [seven]\n    Task: Count.")
        .expect(0, "3 exercises, 12 answers, 0 problems.");
    assert_eq!(course.read(ROWS), BROKEN);
    assert_eq!(course.leftovers(), [""; 0]);
    course
        .run(&["self-check", "rows", "--untouched"])
        .expect(1, "differs from");
}

#[rstest]
#[case::wrong_solution(
    "solution.rs",
    "pub fn answer() -> u32 { 8.min(7) }",
    "should pass, but failed"
)]
#[case::noisy_solution("solution.rs", "pub fn answer() -> u32 { (8) }", "has warnings")]
#[case::wrong_alternative("right/other.rs", EXITS, "should pass, but failed")]
#[case::uncaught_mistake("wrong/other.rs", RIGHT, "passes, but should fail")]
#[case::broken_mistake("wrong/other.rs", BROKEN, "does not compile")]
#[ignore = "slow"]
fn finds_the_fault_in_a_key(#[case] file: &str, #[case] text: &str, #[case] fault: &str) {
    let course = Course::new();
    course.write(&format!("exercises/key/rows/{file}"), text);
    (course.run(&["self-check", "rows"]))
        .expect(1, &format!("{file} {fault}"))
        .expect(1, "1 problem.");
}

#[rstest]
#[case::solved(RIGHT, "passes, but should fail")]
#[case::broken(BROKEN, "does not compile")]
#[case::noisy("pub fn answer() -> u32 { (0) }", "has warnings")]
#[ignore = "slow"]
fn finds_the_fault_in_a_starter_once_it_is_recorded(#[case] text: &str, #[case] fault: &str) {
    let course = Course::new();
    course.write(ROWS, text);
    (course.run(&["self-check", "rows", "--record", "--untouched"]))
        .expect(1, &format!("the starter of rows {fault}"))
        .expect(1, "1 problem.");
}

#[rstest]
#[case::one_hint("about.toml", "'Look at a board.', ", "needs two or three hints")]
#[case::no_limits("test.rs", "exercise_kit::limits!();", "needs the line")]
#[ignore = "slow"]
fn finds_what_an_exercise_lacks(#[case] file: &str, #[case] lost: &str, #[case] fault: &str) {
    let course = Course::new();
    course.edit(&format!("exercises/01-board/rows/{file}"), lost, "");
    course.run(&["self-check", "rows"]).expect(1, fault);
}

#[rstest]
#[case::stale_edit(
    r#"old = "8""#,
    "old = '9'",
    r#"[seven]: cannot edit exercises/key/rows/solution.rs: "9" is not in it"#
)]
#[case::vague_edit(r#"old = "8""#, "old = 'u'", r#""u" is in it more than once"#)]
#[case::half_an_edit(r#"new = "7""#, "", "[seven]: needs both `old` and `new`")]
#[case::misspelt_field("never", "nevre", "unknown field `nevre`")]
#[case::no_such_file(
    "[seven]",
    "[seven]\nfrom = 'model'",
    "cannot read exercises/key/rows/model.rs"
)]
#[case::other_report(
    "is 7",
    "is 6",
    r#"[seven] gets a report that does not say "answer is 6""#
)]
#[case::forbidden_words("is 8", "Your  answer", "[seven] gets a report that says")]
#[ignore = "slow"]
fn finds_the_fault_in_a_mistake(#[case] from: &str, #[case] to: &str, #[case] fault: &str) {
    let course = Course::new();
    course.edit(MISTAKES, from, to);
    (course.run(&["self-check", "rows"]))
        .expect(1, fault)
        .expect(1, "1 problem.");
}

#[test]
#[ignore = "slow"]
fn edits_apply_in_order_whatever_the_line_endings() {
    let course = Course::new();
    course.write(ROWS, "pub fn answer() -> u32 {\r\n    1\r\n}\r\n");
    course.run(&["self-check", "rows", "--record"]);
    let mistakes = "\u{feff}[six]\r\nsays = 'is 6'\r\nfrom = 'starter'\r\n\
        old = '''\r\n1\r\n}'''\r\nnew = '1 * 5 }'\r\n\
        [[six.and]]\r\nold = '*'\r\nnew = '+'\r\n";
    course.write(MISTAKES, mistakes);
    course.run(&["self-check", "rows"]).expect(0, "4 answers");
}

#[rstest]
#[case::expected("counts from 0", 0, "0 problems")]
#[case::not_expected("wrong result", 1, "is given a cause that its `says` does not name")]
#[ignore = "slow"]
fn a_wrong_answer_gets_no_cause_but_its_own(
    #[case] says: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let course = Course::new();
    let test = r#"mod exercise;
        #[test]
        fn check() {
            exercise_kit::exercise!().grade(|| {
                let cases = exercise_kit::Cases::new("calls", [()], |()| String::new());
                let check = cases.check("answer", |()| exercise::answer(), |()| 8);
                vec![check.typed_like("", "nothing").known("counts from 0.", |()| 7).done()]
            });
        }"#;
    course.write("exercises/01-board/rows/test.rs", test);
    course.edit(MISTAKES, "answer is 7", says);
    course.run(&["self-check", "rows"]).expect(status, words);
}

#[test]
#[ignore = "slow"]
fn an_exercise_that_the_manifest_does_not_list_is_a_problem() {
    let course = Course::new();
    course.write("exercises/01-board/forgotten/exercise.rs", STARTER);
    course
        .run(&["self-check"])
        .expect(1, "forgotten belongs to no [[test]]");
}

/// The page names each file in a paragraph, and the next block of code is its text.
#[test]
#[ignore = "slow"]
fn the_whole_exercise_in_contributing_is_sound() {
    let page = fs::read_to_string(real_course().join("book/src/appendix/contributing.md")).unwrap();
    let (_, section) = page.split_once("An exercise is four files").unwrap();
    let parts = Vec::from_iter(section.split("```").take(10));
    let course = Course::new();
    course.edit(
        "exercises/Cargo.toml",
        "numbers.path",
        "rstest.workspace = true\nnumbers.path",
    );
    for pair in parts.chunks(2) {
        let file = pair[0].split('`').nth(1).unwrap();
        let (_, text) = pair[1].split_once('\n').unwrap();
        let so_far = fs::read_to_string(course.path(file)).unwrap_or_default();
        course.write(file, so_far + text);
    }
    (course.run(&["self-check", "row_sums", "--record"])).expect(0, "2 answers, 0 problems");
    (course.run(&["check", "row_sums"])).expect(1, "add up each row");
}
