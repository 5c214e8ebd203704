//! Grading students' folders.

use insta::assert_snapshot;
use rstest::rstest;
use walkdir::WalkDir;

use crate::fixture::*;

fn hand_in(course: &Course, student: &str, answer: impl AsRef<[u8]>) {
    course.write(&format!("{student}/{ROWS}"), answer);
}

fn grade(course: &Course, students: &[&str]) -> Run {
    let options = [
        "grade",
        "--format=csv",
        "--exercise=rows",
        "--time-limit=10",
    ];
    let mut run = course.run(&[&options, students].concat());
    let first_columns = |row: &str| Vec::from_iter(row.split(',').take(3)).join(",") + "\n";
    run.out = run.out.lines().map(first_columns).collect();
    run
}

#[test]
fn each_format_tells_apart_two_folders_with_one_name() {
    let course = Course::new();
    hand_in(&course, "a/course", STARTER);
    course.write(&format!("=b/course/{QUEENS}"), STARTER);
    let sheet = |format| {
        course
            .run(&["grade", "a/course", "=b/course", "--format", format])
            .out
    };
    assert_snapshot!(sheet("table"), @r"
    a/course: 0 of 3 passed
      rows     failed (untouched)
      columns  missing
      queens   missing

    =b/course: 0 of 3 passed
      rows     missing
      columns  missing
      queens   failed (untouched)

    The class, exercise by exercise

    rows: 0 of 2 passed, 1 missing, 1 untouched
    columns: 0 of 2 passed, 2 missing
    queens: 0 of 2 passed, 1 missing, 1 untouched
    ");
    assert_snapshot!(sheet("csv"), @r"
    folder,passed,rows,columns,queens,name,id,late,untouched,unclear,notes,in_doubt,to_read
    a/course,0,failed,missing,missing,,,,rows,,,,
    '=b/course,0,missing,missing,failed,,,,queens,,,,
    ");
    let json: serde_json::Value = serde_json::from_str(&sheet("json")).unwrap();
    let second = serde_json::json!({ "folder": "=b/course", "passed": 0, "exercises": [
        { "name": "rows", "outcome": "missing", "untouched": false, "unclear": false, "to_read": false },
        { "name": "columns", "outcome": "missing", "untouched": false, "unclear": false, "to_read": false },
        { "name": "queens", "outcome": "failed", "untouched": true, "unclear": false, "to_read": false },
    ], "name": null, "id": null, "late": false, "notes": [], "in_doubt": false });
    assert_eq!(json[1], second);
}

#[rstest]
fn a_folder_that_is_not_there_is_an_error_that_stops_nobody_else(
    #[values("table", "csv", "json")] format: &str,
) {
    let course = Course::new();
    hand_in(&course, "present", STARTER);
    let run = course.run(&[
        "grade",
        "absent\x1b[2J\u{9b}",
        "present",
        "--format",
        format,
    ]);
    run.expect(2, "There is no such folder.")
        .expect(2, "failed");
    assert!(!(run.out + &run.err).contains(['\x1b', '\u{9b}']));
}

#[test]
fn wildcards_work_without_a_shell() {
    let course = Course::new();
    for student in ["ann", "bob", ".hidden"] {
        hand_in(&course, &format!("class [a]/{student}"), STARTER);
    }
    let sheet = grade(&course, &["class [a]/*"]).out.replace('\\', "/");
    assert_snapshot!(sheet, @r"
    folder,passed,rows
    class [a]/ann,0,failed
    class [a]/bob,0,failed
    ");
    grade(&course, &["nobody/*"]).expect(2, "nobody/*: There is no such folder.");
}

#[test]
#[ignore = "slow"]
fn grading_again_takes_no_more_room_and_reuses_no_program() {
    let course = Course::new();
    let files_after = |answer, outcome| {
        hand_in(&course, "s", answer);
        course
            .run(&["grade", "s", "--format=csv"])
            .expect(0, outcome);
        WalkDir::new(course.path("built")).into_iter().count()
    };
    let first = files_after(RIGHT, "s,1,passed");
    assert_eq!(files_after(WRONG, "s,0,failed"), first);
    assert_eq!(course.leftovers(), [""; 0]);
}

#[test]
fn a_huge_file_is_refused_with_a_reason() {
    let course = Course::new();
    hand_in(&course, "s", [b' '; 300_000]);
    grade(&course, &["s"])
        .expect(0, "s,0,not compiling")
        .expect(0, "larger than 256 KB");
}

#[cfg(unix)]
#[rstest]
#[case::the_file(ROWS)]
#[case::its_folder("exercises/01-board")]
fn a_link_is_not_followed(#[case] linked: &str) {
    let course = Course::new();
    course.write(ROWS, RIGHT);
    let link = course.path("s").join(linked);
    std::fs::create_dir_all(link.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(course.path(linked), link).unwrap();
    grade(&course, &["s"])
        .expect(2, "s,0,missing")
        .expect(2, "symbolic link");
}

#[test]
#[ignore = "slow"]
fn only_a_right_answer_passes_and_no_folder_changes() {
    let course = Course::new();
    let model = course.path("exercises/key/rows/solution.rs");
    let forged = r#"#[test] fn forge() { std::process::exit(0) }"#;
    let class = [
        ("class/compiles_for_ever", COMPILES_FOR_EVER),
        ("class/right", RIGHT),
        ("class/same", RIGHT),
        ("class/edited_test", WRONG),
        ("class/broken", BROKEN),
        ("class/does_not_link", DOES_NOT_LINK),
        (
            "class/mentions_macros",
            &format!("// No macro_rules, no macro_export.\n{RIGHT}"),
        ),
        (
            "class/includes_its_own",
            &format!(r#"const _: &str = include_str!("about.toml");{RIGHT}"#),
        ),
        ("class/exits", EXITS),
        ("class/endless", ENDLESS),
        ("class/own_test", &format!("{WRONG}{forged}")),
        (
            "class/relative_key",
            r#"include!("../../key/rows/solution.rs");"#,
        ),
        (
            "class/absolute_key",
            &format!("#[path = {model:?}] mod key; pub use key::*;"),
        ),
    ];
    for (student, answer) in class {
        hand_in(&course, student, answer);
    }
    course.write("class/edited_test/exercises/01-board/rows/test.rs", "");
    let listing = || -> Vec<_> {
        let entries = WalkDir::new(course.path("class"))
            .sort_by_file_name()
            .into_iter()
            .flatten();
        entries
            .map(|entry| {
                (
                    entry.metadata().unwrap().modified().unwrap(),
                    entry.into_path(),
                )
            })
            .collect()
    };
    let before = listing();

    let run = grade(&course, &class.map(|(student, _)| student));
    assert_snapshot!(run.expect(0, "12 different answers").out, @r"
    folder,passed,rows
    class/compiles_for_ever,0,timed out
    class/right,1,passed
    class/same,1,passed
    class/edited_test,0,failed
    class/broken,0,not compiling
    class/does_not_link,0,not compiling
    class/mentions_macros,1,passed
    class/includes_its_own,1,passed
    class/exits,0,failed
    class/endless,0,failed
    class/own_test,0,failed
    class/relative_key,0,not compiling
    class/absolute_key,0,not compiling
    ");
    assert_eq!(listing(), before);
}
