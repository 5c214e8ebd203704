//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
#[allow(dead_code)]
mod suspect;

use exercise_kit::{Cases, Round, common, show};
use queens_board::Square;

const ADVICE: &str = "Is the new output right? If so, put it in the snapshot. If not, fix the \
    code. To compare the two, run:\n  cargo test -p exercises --test review_snapshots exercise::";

/// Passing snapshots prove nothing if a wrong one was accepted, so the code is checked too.
#[test]
fn check() {
    exercise_kit::exercise!().grade_tests(suspect::BUGS, ADVICE, || vec![pictures(), captions()]);
}

fn pictures() -> Round {
    let headline = "Your `picture` is wrong for this list. A snapshot that passes shows only that \
        the output has not changed.";
    common::diagram_of_lists("picture", exercise::picture)
        .typed_like("1,2 3,8", common::QUEENS)
        .complaint(move |_, _, _| headline)
        .done()
}

fn captions() -> Round {
    let lists = (0..=64).map(|count| Vec::from_iter(Square::all().take(count)));
    let draw = |queens: &Vec<Square>| format!("  The list: {}", show::list(queens));
    let right = |queens: &Vec<Square>| match queens.len() {
        1 => "1 queen".to_owned(),
        count => format!("{count} queens"),
    };
    Cases::new("lists", lists, draw)
        .check("caption", |queens| exercise::caption(queens), right)
        .typed_like("3,6", common::QUEENS)
        .with(mistakes::of_caption)
        .done()
}
