//! Student editions. `.ci/from-archive` also builds the book of one, and runs its tests.

use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use walkdir::WalkDir;

use crate::fixture::*;

fn files_in(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = entries.flatten().filter(|it| it.file_type().is_file());
    let path = |file: &Path| file.strip_prefix(folder).unwrap().display().to_string();
    files.map(|it| path(it.path()).replace('\\', "/")).collect()
}

/// Runs a command in the edition `set`. The tiny course's kit is where no edition looks.
fn as_a_student(course: &Course, words: &[&str]) -> Run {
    for file in ["numbers/Cargo.toml", NUMBERS] {
        course.write(&format!("set/{file}"), course.read(file));
    }
    Run::of(course.command(words).current_dir(course.path("set")), "")
}

#[test]
fn chapter_0_is_not_optional_if_it_is_chosen() {
    let course = Course::with_a_primer();
    (course.run(&["edition", "set", "--chapter=0"])).expect(0, "2 exercises");
    (as_a_student(&course, &[]))
        .expect(0, "0 of 2 exercises")
        .expect(0, "Next: Count the pawns");
}

#[test]
fn it_has_the_chosen_starters_and_nothing_of_the_instructors() {
    let course = Course::new();
    course.write(QUEENS, RIGHT);
    for own in [
        "exercises/02-pieces/queens/exercise copy.rs",
        "grades.csv",
        ".course/backups/queens/1.rs",
        "book/src/teaching/plans.md",
    ] {
        course.write(own, RIGHT);
    }
    let question = "[size]\nanswer = \"8\"\n";
    let with_a_note = format!("{question}misconception = '7'");
    course.write("book/questions/a.toml", with_a_note);
    course.write("book/src/a.md", "{{#exercise rows}}\n{{#exercise queens}}");
    (course.run(&["edition", "set", "--chapter=2"])).expect(0, "original course is public");

    assert_snapshot!(files_in(&course.path("set")).join("\n"), @r"
    .github/workflows/classroom.yml
    Cargo.lock
    Cargo.toml
    README.md
    book/questions/a.toml
    book/src/a.md
    exercises/02-pieces/queens/about.toml
    exercises/02-pieces/queens/exercise.rs
    exercises/02-pieces/queens/test.rs
    exercises/Cargo.toml
    exercises/key/queens/hints.toml
    exercises/key/queens/starter.rs
    ");
    assert_eq!(course.read(&format!("set/{QUEENS}")), STARTER);
    assert_eq!(course.read("set/book/questions/a.toml"), question);
    assert!((course.read("set/book/src/a.md")).ends_with("Count the rows*\n{{#exercise queens}}"));
    let workflow = course.read("set/.github/workflows/classroom.yml");
    assert!(workflow.ends_with(
        "QUEENS_RESULTS: ${{ steps.queens.outputs.result }}\n        with:\n          runners: queens\n"
    ));

    let student = |words: &[&str]| as_a_student(&course, words);
    student(&[]).expect(0, "0 of 1 exercise solved");
    student(&["hint"]).expect(0, "Look at a board.");
    student(&["solution", "queens"]).expect(2, "For a nudge instead");
    student(&["check", "rows"]).expect(2, "this edition leaves out the exercise rows");
}

#[test]
fn it_overwrites_nothing() {
    let course = Course::new();
    course.write("set/README.md", "Mine");
    course.run(&["edition", "set"]).expect(2, "is not empty");
    (course.run(&["edition", "set/README.md"])).expect(2, "as a folder");
    (course.run(&["edition", "new", "--chapter=9"])).expect(2, "chapter 9");
    assert_eq!(course.read("set/README.md"), "Mine");
    assert!(!course.path("new").exists());
}

#[test]
fn an_edition_of_the_real_course_has_all_the_code_and_no_broken_link() {
    let course = Course::new();
    let edition = course.path("set");
    let mut command = course.command(&["edition", edition.to_str().unwrap()]);
    Run::of(command.current_dir(env!("CARGO_MANIFEST_DIR")), "").expect(0, "Wrote");
    let files = files_in(&edition);
    assert!(files.contains(&"book/src/SUMMARY.md".to_owned()));
    let code = |crates: &Path| {
        Vec::from_iter(
            files_in(crates)
                .into_iter()
                .filter(|it| it.ends_with(".rs")),
        )
    };
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    assert_eq!(code(&edition.join("crates")), code(&crates));
    for file in files.iter().filter(|file| file.ends_with(".md")) {
        let page = edition.join(file);
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let address = link.split([')', '#']).next().unwrap();
            let is_a_page = address.ends_with(".md") && !address.contains("://");
            assert!(
                !is_a_page || page.with_file_name(address).exists(),
                "{file}: {address}"
            );
        }
    }
}
