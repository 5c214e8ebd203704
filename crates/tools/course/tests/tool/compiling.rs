//! What a learner is told when an answer does not compile.

use rstest::rstest;

use crate::fixture::*;

const LINK: &str = "See \"Reading the compiler\"";

/// All that `check` says of this answer, on one line.
fn said_of(course: &Course, answer: &str) -> String {
    course.write(ROWS, answer);
    let run = course.run(&["check", "rows"]);
    let said = &run.expect(1, "does not compile yet").out;
    Vec::from_iter(said.split_whitespace()).join(" ")
}

/// Each block of `advice.txt` has words of some advice, code that must get it, and code that must not.
#[test]
#[ignore = "slow"]
fn advice_is_given_for_its_cause_and_not_for_a_near_miss() {
    let course = Course::new();
    course.edit(
        "exercises/Cargo.toml",
        "numbers.path",
        "queens-board.workspace = true\nnumbers.path",
    );
    let blocks = Vec::from_iter(include_str!("advice.txt").split("\n\n"));
    let entries = include_str!("../../src/commands/advice.toml").matches("[[advice]]");
    assert_eq!(blocks.len(), entries.count(), "each entry needs a block");
    let mut wrong = Vec::new();
    for block in blocks {
        let (words, cases) = block.split_once('\n').unwrap();
        assert!(cases.contains("yes ") && cases.contains("no "), "{block}");
        for (verdict, code) in cases.lines().filter_map(|line| line.split_once(' ')) {
            let code = code.replace("\\n", "\n");
            let said = said_of(&course, &format!("{RIGHT}fn mine() {{\n{code}\n}}\n"));
            if said.contains(words) != (verdict == "yes") {
                wrong.push(format!("{verdict} {code}\n    {said}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[rstest]
#[case::renamed("pub fn result() -> u32 { 8 }")]
#[case::deleted("")]
#[case::private("fn answer() -> u32 { 8 }")]
#[case::another_result("pub fn answer() -> String { String::new() }")]
#[case::another_parameter("pub fn answer(size: u32) -> u32 { size }")]
#[ignore = "slow"]
fn a_changed_signature_is_named_and_the_test_is_not_shown(#[case] answer: &str) {
    let said = said_of(&Course::new(), answer);
    assert!(
        said.contains("from the starter: pub fn answer() -> u32 Put back"),
        "{said}"
    );
    assert!(!said.contains("test.rs") && !said.contains(LINK), "{said}");
}

#[rstest]
#[case::a_name_of_the_check("pub fn answer() -> u32 { right() }", "crate::right")]
#[case::a_path_from_outside(
    "pub enum Piece { Pawn, Rook }
     pub fn answer() -> u32 { match Piece::Rook { Pawn => 1, Piece::Rook => 8 } }",
    "exercise::"
)]
#[ignore = "slow"]
fn a_suggestion_that_would_not_work_is_left_out(#[case] answer: &str, #[case] unwanted: &str) {
    let course = Course::new();
    let right = "mod exercise;\npub fn right() -> u32 { 8 }";
    course.edit("exercises/01-board/rows/test.rs", "mod exercise;", right);
    let said = said_of(&course, answer);
    assert!(said.contains(LINK) && !said.contains(unwanted), "{said}");
}
