//! The learner's commands that guide.

use std::fs;

use insta::assert_snapshot;
use rstest::rstest;

use crate::fixture::{COLUMNS, Course, RIGHT, ROWS, Run, STARTER, WRONG};

#[test]
fn a_fresh_course_shows_the_first_exercise_without_building_it() {
    let course = Course::new();
    assert_snapshot!(course.run(&[]).out, @r"
    Chess Challenges: 0 of 3 exercises solved

      01-board    0 of  2  ..
      02-pieces   0 of  1  .

      # solved   ! started   . not started

    Next: Count the rows (rows, about 5 minutes)
      Read   http://127.0.0.1:8864/01-board/rows.html (while cargo book is running)
      Edit   exercises/01-board/rows/exercise.rs
      Check  cargo course check rows

    To check each time you save: cargo course watch
    ");
    assert!(!course.path("built/debug").exists());
}

#[test]
fn the_list_for_scripts_has_paths_from_the_root_wherever_it_is_run() {
    let course = Course::new();
    let mut list = course.command(&["list", "--json"]);
    let run = Run::of(list.current_dir(course.path("exercises/02-pieces")), "");
    let entries: Vec<serde_json::Value> = serde_json::from_str(&run.out).unwrap();
    assert_eq!(entries.len(), 3);
    let first = serde_json::json!({
        "name": "rows", "chapter": 1, "kind": "count",
        "file": ROWS, "solution": "exercises/key/rows/solution.rs",
    });
    assert_eq!(entries[0], first);
}

#[test]
fn outside_a_course_it_says_so() {
    let course = Course::new();
    fs::remove_file(course.path("exercises/Cargo.toml")).unwrap();
    course.run(&[]).expect(2, "run this inside the course");
}

#[rstest]
fn a_mistyped_name_gets_a_suggestion(
    #[values("check", "watch", "hint", "solution", "reset", "self-check")] command: &str,
) {
    Course::new()
        .run(&[command, "colums"])
        .expect(2, "Did you mean columns?");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::of(Course::new().command(&["list"]).stdout(writer), "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
}

#[test]
fn hints_come_one_at_a_time() {
    let course = Course::new();
    let first = course.run(&["hint"]);
    first.expect(0, "Hint 1 of 2 for rows\nLook at a board.");
    assert!(!first.out.contains("more than 7"));
    course.run(&["hint", "rows"]).expect(0, "more than 7");
    course
        .run(&["hint", "rows"])
        .expect(0, "There are no more hints");
    course.run(&["hint", "queens"]).expect(0, "For another");
}

#[rstest]
#[case::yes("Y\n", 0, RIGHT)]
#[case::no("n\n", 1, "")]
#[case::no_reply("", 1, "")]
fn an_unsolved_exercises_answer_needs_a_yes(
    #[case] reply: &str,
    #[case] status: i32,
    #[case] shown: &str,
) {
    let run = Run::of(&mut Course::new().command(&["solution", "rows"]), reply);
    assert_eq!(run.expect(status, "[y/N]").out, shown);
}

#[test]
#[ignore = "slow"]
fn a_course_needs_no_key() {
    let course = Course::new();
    for answer in ["solution.rs", "wrong.toml", "wrong/exits.rs"] {
        fs::remove_file(course.path(&format!("exercises/key/rows/{answer}"))).unwrap();
    }
    course.write(ROWS, RIGHT);
    course.run(&["check"]).expect(0, "rows passes.\n");
    course
        .run(&["grade", ".", "--no-sandbox"])
        .expect(0, "1 of 3 passed");
    course.run(&["hint", "rows"]).expect(0, "For another");
    course.run(&["hint", "rows"]).expect(0, "no more hints.\n");
    course.run(&["reset", "rows"]).expect(0, "starter again");
    for command in ["solution", "self-check"] {
        (course.run(&[command, "rows"])).expect(2, "comes without the model answer to rows");
    }
}

#[test]
fn reset_keeps_every_version() {
    let course = Course::new();
    for answer in [WRONG, RIGHT] {
        course.write(ROWS, answer);
        course
            .run(&["reset", "rows"])
            .expect(0, "Your version is kept in");
        assert_eq!(course.read(ROWS), STARTER);
    }
    course
        .run(&["reset", "rows"])
        .expect(0, "is the starter already");
    assert_eq!(course.read(".course/backups/rows/1.rs"), WRONG);
    assert_eq!(course.read(".course/backups/rows/2.rs"), RIGHT);
    assert!(!course.path(".course/backups/rows/3.rs").exists());
}

#[test]
fn reset_all_backs_up_each_answer() {
    let course = Course::new();
    course.write(ROWS, RIGHT);
    course.write(COLUMNS, WRONG);
    course
        .run(&["reset", "--all"])
        .expect(0, "Every exercise is its starter.");
    assert_eq!([ROWS, COLUMNS].map(|file| course.read(file)), [STARTER; 2]);
    assert_eq!(course.read(".course/backups/rows/1.rs"), RIGHT);
    assert_eq!(course.read(".course/backups/columns/1.rs"), WRONG);
    assert!(!course.path(".course/backups/queens").exists());
}

#[test]
fn reset_changes_nothing_if_it_cannot_make_a_backup() {
    let course = Course::new();
    course.write(ROWS, WRONG);
    course.write(".course", "a file where the folder should be");
    course.run(&["reset", "rows"]).expect(2, "cannot create");
    assert_eq!(course.read(ROWS), WRONG);
}

#[test]
fn reset_brings_back_a_deleted_exercise() {
    let course = Course::new();
    fs::remove_file(course.path(ROWS)).unwrap();
    course.run(&["check"]).expect(1, "cargo course reset rows");
    course
        .run(&["reset", "rows"])
        .expect(0, "is the starter again");
    assert_eq!(course.read(ROWS), STARTER);
}
