//! The real course, with answers of our own. No learner's file is read or changed.

use std::fs;
use std::process::{Command, Stdio};

use crate::fixture::{Run, real_course};

#[test]
fn the_class_summary_names_the_cause_that_the_kit_found() {
    let exercises = course_catalog::load(real_course()).unwrap();
    // A student edition may leave it out.
    let Some(exercise) = exercises.iter().find(|it| it.name == "chess_clock") else {
        return;
    };
    let class = tempfile::tempdir().unwrap();
    let answer = |comparison: &str| {
        let press = "self.seconds = self.seconds.saturating_sub(spent); self.moves += 1;";
        (exercise
            .starter
            .replace(r#"todo!("look at the seconds")"#, comparison))
        .replace(r#"todo!("take the time off, and count the move")"#, press)
    };
    for (student, comparison) in [("a", "self.seconds == 0"), ("b", "self.seconds > 0")] {
        fs::create_dir(class.path().join(student)).unwrap();
        fs::write(
            class.path().join(student).join("chess_clock.rs"),
            answer(comparison),
        )
        .unwrap();
    }
    let mut grade = Command::new(env!("CARGO_BIN_EXE_course"));
    grade
        .args(["grade", "--no-sandbox", "--exercise=chess_clock", "--class"])
        .arg(class.path());
    Run::of(grade.stdin(Stdio::piped()).stdout(Stdio::piped()), "")
        .expect(0, "chess_clock: 1 of 2 passed")
        .expect(0, "Like code that answers the opposite question.");
}
