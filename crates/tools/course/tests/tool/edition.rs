//! Student editions. `.ci/from-archive` also builds the book of one, and runs its tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use insta::assert_snapshot;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::fixture::*;

fn files_in(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = entries.flatten().filter(|it| it.file_type().is_file());
    let path = |file: &Path| file.strip_prefix(folder).unwrap().display().to_string();
    files.map(|it| path(it.path()).replace('\\', "/")).collect()
}

/// A course, and a folder outside it for its edition.
struct Lab {
    course: Course,
    outside: TempDir,
}

impl Lab {
    fn of(course: Course) -> Self {
        for file in [".gitignore", ".gitattributes"] {
            course.write(file, fs::read(real_course().join(file)).unwrap());
        }
        let outside = TempDir::new().unwrap();
        Self { course, outside }
    }

    fn path(&self, file: &str) -> PathBuf {
        self.outside.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Writes the edition `set`.
    fn edition(&self, chapter: &str) -> Run {
        let folder = self.path("set").display().to_string();
        self.course.run(&["edition", &folder, "--chapter", chapter])
    }

    /// Runs a command in `set`.
    fn as_a_student(&self, words: &[&str]) -> Run {
        Run::of(self.course.command(words).current_dir(self.path("set")), "")
    }

    fn git(&self, folder: &str, line: &str) {
        let mut git = Command::new("git");
        git.args("-c user.name=A -c user.email=a@example.org -c commit.gpgsign=false".split(' '));
        let output = git
            .args(line.split(' '))
            .current_dir(self.path(folder))
            .output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    }

    fn commit(&self, folder: &str) {
        self.git(folder, "add --all");
        self.git(folder, "commit --message Save");
    }
}

#[test]
fn chapter_0_is_not_optional_if_it_is_chosen() {
    let lab = Lab::of(Course::with_a_primer());
    lab.edition("0").expect(0, "2 exercises");
    (lab.as_a_student(&[]))
        .expect(0, "0 of 2 exercises")
        .expect(0, "Next: Count the pawns");
}

#[test]
fn it_has_the_chosen_starters_and_nothing_of_the_instructors() {
    let lab = Lab::of(Course::new());
    for own in [
        QUEENS,
        "exercises/02-pieces/queens/exercise copy.rs",
        "exercises/02-pieces/queens/solution-2025.rs",
        "exercises/02-pieces/queens/old/test.rs",
        "exercises/02-pieces/answers.rs",
        "crates/board/src/answer.rs",
        "book/src/a.md.bak",
        "grades.csv",
        ".course/backups/queens/1.rs",
        "book/src/teaching/plans.md",
    ] {
        lab.course.write(own, RIGHT);
    }
    let uses = "mod exercise;\nmod cases;\n#[path = \"../shared.rs\"]\nmod shared;";
    (lab.course).edit("exercises/02-pieces/queens/test.rs", "mod exercise;", uses);
    for (file, text) in [
        ("exercises/02-pieces/shared.rs", ""),
        (
            "exercises/02-pieces/queens/cases.rs",
            "const A: &str = include_str!(\"maze.in\");",
        ),
        ("exercises/02-pieces/queens/maze.in", ""),
        (
            "book/questions/a.toml",
            "[size]\nanswer = \"8\"\nmisconception = '7'",
        ),
        ("book/src/a.md", "{{#exercise rows}}\n{{#exercise queens}}"),
    ] {
        lab.course.write(file, text);
    }
    (lab.edition("2"))
        .expect(0, "original course is public")
        .expect(
            0,
            "no test uses it: exercises/02-pieces/queens/solution-2025.rs",
        );

    assert_snapshot!(files_in(&lab.path("set")).join("\n"), @r"
    .edition
    .gitattributes
    .github/workflows/progress.yml
    .gitignore
    Cargo.lock
    Cargo.toml
    README.md
    book/questions/a.toml
    book/src/a.md
    crates/numbers/Cargo.toml
    crates/numbers/src/lib.rs
    exercises/02-pieces/queens/about.toml
    exercises/02-pieces/queens/cases.rs
    exercises/02-pieces/queens/exercise.rs
    exercises/02-pieces/queens/maze.in
    exercises/02-pieces/queens/test.rs
    exercises/02-pieces/shared.rs
    exercises/Cargo.toml
    exercises/lib.rs
    exercises/starters.toml
    ");
    assert_eq!(lab.read(&format!("set/{QUEENS}")), STARTER);
    assert_eq!(
        lab.read("set/book/questions/a.toml"),
        "[size]\nanswer = \"8\"\n"
    );
    assert!((lab.read("set/book/src/a.md")).ends_with("Count the rows*\n{{#exercise queens}}"));

    let student = |words: &[&str]| lab.as_a_student(words);
    student(&[]).expect(0, "0 of 1 exercise solved");
    student(&["hint"]).expect(0, "Look at a board.");
    student(&["solution", "queens"]).expect(2, "For a hint instead");
    student(&["check", "rows"]).expect(2, "this edition leaves out the exercise rows");
}

#[test]
fn it_overwrites_nothing_else_and_stays_outside_the_course() {
    let lab = Lab::of(Course::new());
    lab.edition("9").expect(2, "chapter 9");
    fs::write(lab.path("set"), "Mine").unwrap();
    lab.edition("1").expect(2, "as a folder");
    fs::remove_file(lab.path("set")).unwrap();
    fs::create_dir(lab.path("set")).unwrap();
    fs::write(lab.path("set/README.md"), "Mine").unwrap();
    lab.edition("1").expect(2, "is not empty");
    assert_eq!(files_in(&lab.path("set")), ["README.md"]);
    (lab.course.run(&["edition", "crates/lab-1"])).expect(2, "inside the course");
    assert!(!lab.course.path("crates/lab-1").exists());
}

#[test]
#[ignore = "needs Git"]
fn an_update_reaches_a_student_who_has_begun() {
    let (lab, spaced) = (Lab::of(Course::new()), "\n\n\n\n\n");
    let record = |starter: &str| {
        let lines = ["rows", "columns", "queens"].map(|name| format!("{name} = {starter:?}\n"));
        lab.course.write("exercises/starters.toml", lines.concat());
    };
    let corrected = format!("use new;{spaced}{STARTER}");
    let answer = format!("use old;{spaced}{RIGHT}");
    record(&format!("use old;{spaced}{STARTER}"));
    lab.course.write("book/src/old/page.md", "Old");
    lab.edition("1").expect(0, "Wrote");
    lab.git("set", "init");
    lab.commit("set");
    lab.git(".", "clone set student");
    fs::write(lab.path("student").join(ROWS), &answer).unwrap();
    lab.commit("student");

    record(&corrected);
    fs::remove_dir_all(lab.course.path("book/src/old")).unwrap();
    fs::write(lab.path("set/README.md"), "Due on Friday").unwrap();
    (lab.edition("2"))
        .expect(0, "3 exercises")
        .expect(0, "edited there: README.md");
    lab.commit("set");
    lab.git(
        "student",
        "pull --no-rebase --no-edit --strategy-option=ours",
    );

    let has = |file: &str| lab.read(&format!("student/{file}"));
    assert_eq!(
        [ROWS, COLUMNS, QUEENS].map(has),
        [&*answer, &corrected, &corrected]
    );
    assert_eq!(has("README.md"), "Due on Friday");
    assert!(!lab.path("set/book").exists());
}

#[test]
#[ignore = "needs Git"]
fn an_edition_with_no_record_is_updated_only_in_its_repository() {
    let lab = Lab::of(Course::new());
    lab.edition("1").expect(0, "Wrote");
    let classroom = lab.path("set/.github/workflows/classroom.yml");
    fs::rename(lab.path("set/.edition"), &classroom).unwrap();
    fs::write(lab.path("set").join(ROWS), WRONG).unwrap();
    fs::write(lab.path("set/README.md"), "Old").unwrap();
    lab.edition("2").expect(2, "is not an edition");
    lab.git("set", "init");
    lab.edition("2").expect(0, "Updated");
    assert!(!classroom.exists() && lab.read("set/README.md").contains("queens"));
    assert_eq!(lab.read(&format!("set/{ROWS}")), WRONG);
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

#[test]
#[ignore = "needs a copy with no files of a learner's"]
fn no_file_of_the_real_course_is_taken_for_a_stray_or_an_answer() {
    let (course, real) = (Course::new(), real_course());
    let run = |words: &[&str]| Run::of(course.command(words).current_dir(real), "");
    run(&["edition", course.path("set").to_str().unwrap()]).expect(0, "Wrote");
    let mut exercises = files_in(&real.join("exercises"));
    exercises.retain(|it| !it.starts_with("key/"));
    assert_eq!(files_in(&course.path("set/exercises")), exercises);
    run(&["grade", ".", "--format=json"]).expect(0, r#""notes": []"#);
}
