//! The whole round: hand in, grade and give back.

use std::fs;

use insta::assert_snapshot;

use crate::fixture::*;

#[test]
fn grades_and_the_list_are_in_course_order() {
    let (course, exercises) = (Course::new(), course_catalog::load(real_course()).unwrap());
    let in_order = Vec::from_iter(exercises.iter().map(|it| it.name.as_str()));
    let run = |words: &[&str]| Run::of(course.command(words).current_dir(real_course()), "").out;
    let sheet = run(&["grade", "--format=csv", "nobody"]);
    assert!(sheet.starts_with(&format!("folder,passed,{},name", in_order.join(","))));

    let entries: Vec<serde_json::Value> = serde_json::from_str(&run(&["list", "--json"])).unwrap();
    let names = Vec::from_iter(entries.iter().filter_map(|entry| entry["name"].as_str()));
    assert_eq!(names, in_order);
}

#[test]
fn grades_go_to_a_file_in_the_format_of_its_name() {
    let course = Course::new();
    course.write("s/rows.rs", STARTER);
    let run = course.run(&["grade", "s", "--out", "grades.csv"]);
    assert_eq!(run.expect(0, "").out, "");
    assert!(course.read("grades.csv").contains("\ns,0,failed,missing"));
    (course.run(&["grade", "s", "--out", "no/grades.csv"])).expect(2, "cannot write no/grades.csv");
    (course.run(&["grade", "s", "--out", "s/rows.rs"])).expect(2, "would overwrite");
}

#[test]
fn chapters_and_exercises_make_an_assignment() {
    let course = Course::new();
    course.write("s/rows.rs", STARTER);
    let graded =
        |options: &[&str]| course.run(&[&["grade", "s", "--format=csv"], options].concat());
    graded(&["--chapter=1"]).expect(0, "passed,rows,columns,name");
    graded(&["--chapter=2", "--exercise=rows"]).expect(0, "passed,rows,queens,name");
    graded(&["--chapter=7"]).expect(2, "no exercises in chapter 7. Choose from: 1, 2");
}

#[test]
fn a_hand_in_overwrites_only_an_earlier_one() {
    let course = Course::new();
    (course.run(&["hand-in", "--out", ROWS])).expect(2, "must end in .zip");
    assert_eq!(course.read(ROWS), STARTER);
    let mut photos = zip::ZipWriter::new(fs::File::create(course.path("photos.zip")).unwrap());
    (photos.start_file("a.jpg", zip::write::SimpleFileOptions::default())).unwrap();
    photos.finish().unwrap();
    (course.run(&["hand-in", "--out", "photos.zip"])).expect(2, "is not an earlier hand-in");
    for _ in 0..2 {
        course.run(&["hand-in"]).expect(0, "3 not started");
    }
    (course.run(&["grade", "hand-in.zip"])).expect(0, "queens   failed (untouched)");
}

#[test]
#[ignore = "slow"]
fn what_is_handed_in_comes_back_with_its_reports() {
    let course = Course::new();
    course.write(ROWS, RIGHT);
    course.write(COLUMNS, WRONG);
    course.write("class/doejo_42_902_rows.rs", BROKEN);
    course.write("class/doejo_42_903_columns.rs", WRONG);
    (course.run(&["hand-in", "--out", "class/doejo_41_901_hand-in.zip"]))
        .expect(0, "  rows     passed\n  columns  failed\n\n1 of 3 passed");

    let run = course.run(&["grade", "--class", "class", "--feedback", "back"]);
    assert_snapshot!(run.expect(0, "Wrote 2 files in back").out, @r"
    doejo (41): 1 of 3 passed
      rows     passed
      columns  failed
      queens   failed (untouched)

    doejo (42): 0 of 3 passed
      rows     not compiling
      columns  failed
      queens   missing

    The class, exercise by exercise

    rows: 1 of 2 passed, 1 not compiling
        1  error[E0308]: mismatched types
    columns: 0 of 2 passed, 2 failed
        2  The first test that fails is is_eight.
    queens: 0 of 2 passed, 1 missing, 1 untouched
    ");
    let letter = course.read("back/doejo_41_901_hand-in_feedback.txt");
    for words in [
        "doejo (41): 1 of 3 passed\n",
        "Count the rows (rows): passed\n",
        "Count the columns (columns): failed\n",
        "Your answer is 7.",
        "This is the starter still. For a hint: cargo course hint queens",
    ] {
        assert!(letter.contains(words), "no {words:?} in {letter}");
    }
    let other = course.read("back/doejo_42_902_rows.rs_feedback.txt");
    assert!(other.contains("mismatched types") && !other.contains('\x1b'));
    assert_eq!(fs::read_dir(course.path("back")).unwrap().count(), 3);
}

#[test]
#[ignore = "slow"]
fn the_receipt_is_the_grade() {
    let course = Course::new();
    let own_test = "#[test]\nfn mine() { assert_eq!(answer(), 9); }";
    let text = format!("\u{feff}{RIGHT}{own_test}");
    course.write(
        ROWS,
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    course.write(COLUMNS, [b"// caf\xe9\n", RIGHT.as_bytes()].concat());
    course.write(QUEENS, "mod helpers;\npub use helpers::*;");
    course.write(&QUEENS.replace("exercise.rs", "exercise/helpers.rs"), RIGHT);
    (course.run(&["hand-in"])).expect(
        0,
        "  rows     passed\n  columns  passed\n  queens   not compiling: error",
    );
    (course.run(&["grade", "hand-in.zip", "--format=csv"]))
        .expect(0, "2,passed,passed,not compiling");

    let counts = r#"pub fn answer() -> u32 { include_str!("mine.txt").len() as u32 }"#;
    course.write(QUEENS, counts);
    course.write(&QUEENS.replace("exercise.rs", "mine.txt"), "12345678");
    (course.run(&["hand-in"])).expect(0, "queens   not compiling");
}

#[test]
#[ignore = "slow"]
fn a_pass_that_the_check_cannot_see_into_is_named() {
    let (course, name) = (Course::new(), "two_queens");
    let model = fs::read(real_course().join(format!("exercises/key/{name}/solution.rs")));
    course.write(&format!("class/ann/{name}.rs"), model.unwrap());
    course.write(&format!("class/bob/{name}.rs"), "");
    let class = course.path("class").display().to_string();
    let mut grade = course.command(&[
        "grade",
        "--class",
        &class,
        "--exercise",
        name,
        "--format=csv",
    ]);
    let run = Run::of(
        grade
            .current_dir(real_course())
            .env_remove("CARGO_TARGET_DIR"),
        "",
    );
    run.expect(0, ",ann,,,,,,,two_queens\n")
        .expect(0, "Read two_queens: its check cannot see")
        .expect(0, ".\n       ann\n");
}
