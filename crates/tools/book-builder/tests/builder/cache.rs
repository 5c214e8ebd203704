//! A build repeats no work, and yet never shows the output of code that has since changed.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use crate::common::{BUILDER, add_program, cargo_book, course, save};

/// Prints a word and the file that it is given, and leaves a tally of its runs.
fn program(word: &str) -> String {
    format!(
        r#"fn main() {{
    let file = std::env::args().nth(1).unwrap();
    println!("{word} {{}}", std::fs::read_to_string(file).unwrap());
    std::fs::write("tally", std::fs::read_to_string("tally").unwrap_or_default() + "|").unwrap();
}}"#
    )
}

fn read(root: &TempDir, path: &str) -> String {
    fs::read_to_string(root.path().join(path)).unwrap()
}

fn overwrite_kept_outputs(root: &TempDir, text: &str) {
    for entry in walkdir::WalkDir::new(root.path().join("target/book-cache/outputs")).min_depth(2) {
        fs::write(entry.unwrap().path(), text).unwrap();
    }
}

/// Builds the book, and returns what the builder said.
#[track_caller]
fn assert_shows(root: &TempDir, words: &str) -> String {
    let output = cargo_book(root, "build").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    assert!(
        read(root, "target/book/page.html").contains(words),
        "no {words:?} after: {said}"
    );
    said
}

#[test]
#[ignore = "slow"]
fn a_program_runs_again_when_it_or_its_input_changes_and_not_for_prose() {
    let run = "{{#run greet boards/name.txt}}";
    let root = course(run, "");
    add_program(&root, "greet", &program("Hello"));
    save(&root, "boards/name.txt", "rook");
    assert_shows(&root, "Hello rook");

    save(&root, "book/src/page.md", &format!("# New words\n\n{run}"));
    assert_shows(&root, "New words");
    assert_eq!(read(&root, "tally"), "|");

    save(&root, "boards/name.txt", "pawn");
    assert_shows(&root, "Hello pawn");
    save(&root, "crates/greet/src/main.rs", &program("Howdy"));
    assert_shows(&root, "Howdy pawn");

    save(&root, "crates/greet/src/main.rs", "fn unfinished(");
    for _ in 0..2 {
        assert!(
            !cargo_book(&root, "build")
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    assert!(read(&root, "target/book/page.html").contains("Howdy pawn"));
}

#[test]
fn a_snippet_runs_again_even_if_its_size_and_time_are_unchanged() {
    let path = "book/snippets/word.rs";
    let root = course("It prints {{#fact outcome book/snippets/word.rs}}.", "");
    save(&root, path, r#"fn main() { println!("rook") }"#);
    assert_shows(&root, "It prints rook.");

    let file = File::options()
        .append(true)
        .open(root.path().join(path))
        .unwrap();
    let time = file.metadata().unwrap().modified().unwrap();
    save(&root, path, r#"fn main() { println!("pawn") }"#);
    file.set_modified(time).unwrap();
    assert_shows(&root, "It prints pawn.");
}

/// Facts and figures come from the chapter crates, which are linked into the builder.
#[test]
fn another_build_of_the_builder_trusts_no_kept_output() {
    let root = course("There are {{#fact pairs-of-squares}} pairs.", "");
    assert_shows(&root, "2,016 pairs");
    overwrite_kept_outputs(&root, "\"7\"");
    fs::remove_file(root.path().join("target/book/page.html")).unwrap();
    assert_shows(&root, "are 7 pairs");

    // A link, since a file that has just been written may still be open in another test's child.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let other = folder.path().join("other.exe");
    fs::hard_link(BUILDER, &other).unwrap();
    assert!(
        Command::new(other)
            .arg("build")
            .current_dir(&root)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(read(&root, "target/book/page.html").contains("2,016 pairs"));
}

#[test]
fn a_damaged_output_is_computed_again() {
    let root = course("There are {{#fact pairs-of-squares}} pairs.", "");
    assert_shows(&root, "2,016 pairs");
    overwrite_kept_outputs(&root, "\"20");
    fs::remove_file(root.path().join("target/book/page.html")).unwrap();
    assert_shows(&root, "2,016 pairs");
}

#[test]
fn nothing_is_built_until_a_source_changes() {
    let root = course("{{#listing code.rs}}", "");
    // The second build knows from the start that `code.rs` is a source.
    assert_shows(&root, "SHOWN");
    assert_shows(&root, "SHOWN");
    save(
        &root,
        "exercises/01-board/first/exercise.rs",
        "A learner's work",
    );
    assert!(!assert_shows(&root, "SHOWN").contains("Building"));

    save(&root, "code.rs", "const EDITED: u8 = 3;");
    save(
        &root,
        "target/book/dropped.html",
        "A page that the book no longer has",
    );
    assert_shows(&root, "EDITED");
    assert!(!root.path().join("target/book/dropped.html").exists());
}
