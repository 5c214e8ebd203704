//! A report says no more than the cases show.

use exercise_kit::{Cases, common};
use queens_board::{Board, Direction, Square};
use rstest::rstest;

use crate::{Graded, grade};

const CAUSE_OPENING: &str = "It behaves exactly like code that";

/// Grades an answer that should give each number from 1 to 12 back.
fn echo(answer: fn(usize) -> usize) -> Graded {
    grade(|| {
        let round = Cases::new("numbers", 1..=12, usize::to_string)
            .check("echo", move |&it| answer(it), |&it| it)
            .known("adds one to even numbers.", |it| it | 1)
            .known("says nothing.", |_| 0)
            .known("multiplies by zero.", |_| 0)
            .known("counts down too far.", |&it| it - 3 + 3)
            .feature("the number is even", |it| it % 2 == 0)
            .feature("it is above 6", |&it| it > 6)
            .feature("it is below 100", |&it| it < 100);
        vec![round.done()]
    })
}

#[rstest]
#[case::the_same_results(|it| it | 1, "adds one to even numbers.")]
#[case::the_same_panics(|it| it - 1 - 2 + 3, "counts down too far.")]
fn a_cause_is_named_when_every_case_agrees(
    #[case] answer: fn(usize) -> usize,
    #[case] cause: &str,
) {
    let graded = echo(answer);
    assert!(
        graded.says(&format!("{CAUSE_OPENING} {cause}")),
        "{}",
        graded.report
    );
}

#[rstest]
#[case::wrong_on_the_same_cases(
    |it| if it % 2 == 0 { 0 } else { it },
    "the number is even. That is true of none of the 6"
)]
#[case::the_same_but_for_one(|it| if it == 12 { it } else { it | 1 }, "the number is even. That is true of 1 of the 7")]
#[case::two_features(
    |it| if it > 6 { it | 1 } else { it },
    "the number is even, and it is above 6. That is true of none"
)]
#[case::nothing_in_common(|it| if it == 3 || it == 8 { 0 } else { it }, "2 of the 12 numbers tried. Reread")]
#[case::two_causes_fit(|_| 0, "all 12 numbers tried. Reread")]
fn otherwise_the_report_only_observes(#[case] answer: fn(usize) -> usize, #[case] words: &str) {
    let graded = echo(answer);
    assert!(
        graded.says(words) && !graded.says(CAUSE_OPENING),
        "{}",
        graded.report
    );
}

fn scans(board: &Board, row: usize, col: usize, way: Direction) -> bool {
    let from = Square::new(row, col).unwrap();
    board
        .queens()
        .any(|queen| from.direction_to(queen) == Some(way))
}

fn walk(answer: fn(&Board, usize, usize, Direction) -> bool) -> Graded {
    let call = |_, _, _| String::new();
    grade(|| vec![common::walks("walk", &[Direction::SouthWest], call, answer).done()])
}

#[test]
fn needless_looks_fail() {
    let graded = walk(scans);
    assert!(!graded.succeeded);
    assert!(graded.says("looks at [1,2]"), "{}", graded.report);
}

#[test]
fn needless_looks_earn_only_advice_when_the_answer_prints() {
    let graded = walk(|board, row, col, way| {
        println!("looking");
        scans(board, row, col, way)
    });
    assert!(graded.succeeded, "{}", graded.report);
    assert!(graded.says("Take out the prints"), "{}", graded.report);
}

#[test]
fn a_pass_says_what_the_check_cannot_see() {
    let graded = grade(|| {
        let check = Cases::new("calls", [()], |()| String::new()).check("work", |()| 1, |()| 1);
        vec![check.cannot_see("your loops", "is there just one?").done()]
    });
    assert!(graded.succeeded, "{}", graded.report);
    assert!(graded.says("cannot see your loops. So ask yourself: is there just one?"));
}
