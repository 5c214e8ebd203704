//! Checks `exercise.rs`. You do not need to change this file.

mod cases;
mod child;
#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod judge;
mod mistakes;

use std::cell::OnceCell;

use child::Run;
use exercise_kit::{Cases, Check, Round};

#[test]
fn check() {
    child::take_over(exercise::main);
    exercise_kit::exercise!().grade(|| {
        let small = runs(cases::small(), run).with(mistakes::of_the_program);
        let long = runs(vec![cases::boards().concat()], run);
        vec![small.done(), each_board(), long.done()]
    });
}

/// Starting a program takes time, so thousands of boards share one run. Only those that go wrong
/// there are run alone, so that a report can show the smallest.
fn each_board() -> Round {
    let (boards, together) = (cases::boards(), OnceCell::new());
    let answer = {
        let boards = boards.clone();
        move |line: &str| {
            let doubtful =
                together.get_or_init(|| judge::misjudged(&boards, &run(&boards.concat())));
            if doubtful.iter().any(|it| it == line) {
                run(line)
            } else {
                mistakes::model(line, None)
            }
        }
    };
    runs(boards, answer).with(mistakes::of_the_verdicts).done()
}

fn runs(inputs: Vec<String>, answer: impl Fn(&str) -> Run + 'static) -> Check<String, Run> {
    Cases::new("inputs", inputs, |input| judge::draw_input(input))
        .check("main", move |it| answer(it), |it| mistakes::model(it, None))
        .typed_like(
            r#""3,6\n9,9\n""#,
            "the text for standard input, or a file that holds it. Your run is compared with \
             a right one",
        )
        .drawn(judge::draw_run)
        .judged_by(|input, run| judge::judge(input, run))
}

fn run(input: &str) -> Run {
    child::run(input).expect("the test can run a copy of itself")
}
