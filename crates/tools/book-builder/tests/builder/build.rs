//! What `cargo book build` writes, and what it refuses.

use std::fs;

use rstest::rstest;

use crate::common::{cargo_book, course, save};

const ASK: &str = "{{#question looks}}";

fn question(key: &str) -> String {
    format!(
        "[looks]\nprompt = 'Aardvark?'\nanswer = '''{{{{#board 1,1 | A queen.}}}}\n\nZebra.'''\nmisconception = 'None.'\n{key}"
    )
}

#[test]
fn a_page_is_filled_in_and_its_answer_is_not_searchable() {
    let root = course(
        &format!(
            "{ASK}\n\n{{{{#listing code.rs:one}}}}\n\n{{{{#fact pairs-of-squares}}}} pairs, `\\{{{{#kept}}}}`"
        ),
        &question("number = 44\ncheck = 'examined queen-by-queen 3,6 5,4'"),
    );
    assert!(
        cargo_book(&root, "build")
            .output()
            .unwrap()
            .status
            .success()
    );

    let built = |file| fs::read_to_string(root.path().join("target/book").join(file)).unwrap();
    let (page, index) = (built("page.html"), built("searchindex.js"));
    for expected in [
        "Aardvark?",
        "Zebra.",
        "const SHOWN",
        "2,016 pairs",
        "{{#kept}}",
    ] {
        assert!(page.contains(expected), "no {expected} in {page}");
    }
    assert!(!page.contains("HIDDEN"));
    assert!(index.contains(r#""preview":"On this page: a question.""#));
    assert!(index.contains("Aardvark") && !index.contains("Zebra"));
}

#[test]
fn snippets_that_are_compiled_together_behave_as_they_do_alone() {
    let snippets = [
        ("fn main() { println!(\"one\") }", "one"),
        ("fn main() { let _: u8 = \"\"; }", "does not compile: E0308"),
        ("fn main() { panic!(\"two\") }", "panics: two"),
        ("//! A remark.\nfn main() { println!(\"three\") }", "three"),
        ("fn main() { println!(module_path!()) }", "snippet"),
        (
            "fn main() -> Result<(), ()> { Ok(println!(\"four\")) }",
            "four",
        ),
        ("fn unused() {}", "does not compile: E0601"),
    ];
    let (root, mut page, mut questions) = (course("", ""), String::new(), String::new());
    for (index, (code, outcome)) in snippets.into_iter().enumerate() {
        let (path, id) = (
            format!("book/snippets/{index}.rs"),
            format!("looks-{index}"),
        );
        save(&root, &path, code);
        let key = format!(
            "check = 'outcome {path}'\noptions = [{{ id = 'a', text = 'A', right = true, \
             value = '{outcome}' }}, {{ id = 'b', text = 'B', why = 'No.' }}]\n"
        );
        page += &(ASK.replace("looks", &id) + "\n\n");
        questions += &question(&key).replace("looks", &id);
    }
    save(&root, "book/src/page.md", &page);
    save(&root, "book/questions/all.toml", &questions);
    let output = cargo_book(&root, "build").output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn chapter_0_takes_no_number_from_the_others_and_shows_a_real_error() {
    let root = course("", "");
    let contents = "- [Rust](00-rust/errors.md)\n- [Page](page.md)";
    save(&root, "book/src/SUMMARY.md", contents);
    let page = "# Errors\n\n{{#output code.rs E0601}}";
    save(&root, "book/src/00-rust/errors.md", page);
    let output = cargo_book(&root, "build").output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let built = |file| fs::read_to_string(root.path().join("target/book").join(file)).unwrap();
    let sidebar = built("toc.html");
    assert!(sidebar.contains(">0.</strong> Rust") && sidebar.contains(">1.</strong> Page"));
    assert!(built("00-rust/errors.html").contains("error[E0601]: `main` function not found"));
}

#[test]
fn a_number_needs_no_check_and_is_then_marked_on_the_page_and_in_the_key() {
    let root = course("", &question("number = -2.5"));
    let summary = "- [Sums](01-sums/index.md)\n- [Notes](teaching/notes.md)\n\
        - [Sheets](teaching/worksheets.md)";
    let aims = "objectives = ['Add up.']\nprerequisites = []";
    for (path, text) in [
        ("book/src/SUMMARY.md", summary),
        ("book/src/01-sums/index.md", &format!("# Sums\n\n{ASK}")),
        ("book/src/teaching/notes.md", "# Notes"),
        ("book/src/teaching/worksheets.md", "# Sheets"),
        ("book/objectives/01-sums.toml", aims),
    ] {
        save(&root, path, text);
    }
    let output = cargo_book(&root, "build").output().unwrap();
    assert!(output.status.success(), "{output:?}");

    for file in ["01-sums/index.html", "teaching/notes-01-sums.html"] {
        let page = fs::read_to_string(root.path().join("target/book").join(file)).unwrap();
        for expected in ["Question 1.1", "-2.5", "not computed", "Add up."] {
            assert!(page.contains(expected), "no {expected} in {file}");
        }
    }
    let whole_book = fs::read_to_string(root.path().join("target/book/print.html")).unwrap();
    assert!(whole_book.contains("Worksheet. Chapter 1") && !whole_book.contains("Listen for"));
}

#[test]
fn the_build_fails_if_the_longest_option_is_usually_right() {
    let options = "options = [{ id = 'a', text = 'Longer', right = true }, \
        { id = 'b', text = 'No', why = 'No.' }]\n";
    let numbered = |text: &str| -> String {
        let copy = |number| text.replace("looks", &format!("looks-{number}"));
        (0..12).map(copy).collect()
    };
    let root = course(&numbered(ASK), &numbered(&question(options)));
    let output = cargo_book(&root, "build").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("the longest option gets 12"), "{message}");
    assert_eq!(output.status.code(), Some(1));
}

#[rstest]
#[case::missing_file("{{#listing gone.rs}}", "", "cannot read gone.rs")]
#[case::missing_anchor("{{#listing code.rs:two}}", "", "no line says `ANCHOR: two`")]
#[case::part_of_an_anchor("{{#listing code.rs:on}}", "", "no line says `ANCHOR: on`")]
#[case::unknown_directive("{{#include code.rs}}", "", "no such directive")]
#[case::unclosed_directive("{{#listing code.rs", "", "never closed")]
#[case::missing_page("[x](gone.md)", "", "broken link to gone.html")]
#[case::missing_heading("[x](page.md#gone)", "", "broken link to page.html#gone")]
#[case::link_out_of_the_book("[x](../../code.rs)", "", "broken link to ../../code.rs")]
#[case::picture_from_the_internet("![x](https://example.org/x.png)", "", "example.org")]
#[case::missing_snippet("{{#fact outcome gone.rs}}", "", "cannot read gone.rs")]
#[case::missing_exercise("{{#exercise gone}}", "", "does not list this exercise")]
#[case::missing_question(ASK, "", "no file in book/questions")]
#[case::unasked_question("", "rubric = ['Any']", "asked 0 times")]
#[case::repeated_question("{{#question looks}} {{#question looks}}", "number = 1", "asked twice")]
#[case::endless_number(ASK, "number = inf", "at most 15 digits")]
#[case::unused_order(ASK, "number = 44\nordered = true", "only with `options`")]
#[case::stray_revisit("{{#revisit looks}}", "number = 44", "only short-course.md")]
#[case::wrong_number(
    ASK,
    "number = 42\ncheck = 'examined queen-by-queen 3,6 5,4'",
    "gives \"44\""
)]
#[case::wrong_squares(ASK, "squares = '6,1'\ncheck = 'square-at 6 1'", "gives \"7,2\"")]
#[case::wrong_option(
    ASK,
    "check = 'outcome code.rs'\noptions = [{ id = 'a', text = 'A', right = true, value = 'panics' }, { id = 'b', text = 'B', why = 'No.' }]",
    "gives \"does not compile: E0601\""
)]
#[case::any_error(
    ASK,
    "check = 'outcome code.rs'\noptions = [{ id = 'a', text = 'A', right = true, value = 'does not compile' }, { id = 'b', text = 'B', why = 'No.' }]",
    "gives \"does not compile: E0601\""
)]
#[case::error_with_no_code("{{#fact outcome book/book.toml}}", "", "the error has no code")]
#[case::failure_quoted_as_output("{{#fact outcome code.rs}}", "", "but it does not compile")]
#[case::another_error("{{#output code.rs E0308}}", "", "should fail with E0308")]
#[case::no_output("{{#output code.rs}}", "", "should print, but it does not compile")]
#[case::unused_argument("{{#fact diagonals 9}}", "", "write this fact as `diagonals`")]
#[case::missing_argument("{{#fact ray north}}", "", "as `ray DIRECTION SQUARE`")]
#[case::bad_queen(
    ASK,
    "squares = '7,2'\ncheck = 'square-at 6 1'\nqueens = '1,1 9,1'",
    "9,1"
)]
#[case::repeated_queen(
    ASK,
    "squares = '7,2'\ncheck = 'square-at 6 1'\nqueens = '1,1 1,1'",
    "listed twice"
)]
#[case::unused_queens(ASK, "rubric = ['Any']\nqueens = '1,1'", "only with `squares`")]
#[case::no_squares(ASK, "squares = ''", "and not empty")]
#[case::blank_point(ASK, "rubric = [' ']", "a `rubric` is blank")]
#[case::lone_option(
    ASK,
    "options = [{ id = 'a', text = 'A', right = true }]",
    "from 2 to 26"
)]
#[case::unchecked_value(
    ASK,
    "options = [{ id = 'a', text = 'A', right = true, value = '1' }, { id = 'b', text = 'B', why = 'No.' }]",
    "a `value` needs a `check`"
)]
#[case::value_of_a_wrong_option(
    ASK,
    "options = [{ id = 'a', text = 'A', right = true }, { id = 'b', text = 'B', why = 'No.', value = '1' }]",
    "only the right option"
)]
#[case::unexplained_option(
    ASK,
    "options = [{ id = 'a', text = 'A', right = true }, { id = 'b', text = 'B' }]",
    "needs a `why`"
)]
fn the_build_fails_and_names_the_cause(#[case] page: &str, #[case] key: &str, #[case] cause: &str) {
    let questions = if key.is_empty() {
        String::new()
    } else {
        question(key)
    };
    let root = course(page, &questions);
    let output = cargo_book(&root, "build").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(cause), "{message}");
}
