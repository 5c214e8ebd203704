//! `cargo course replay`, on programs of one file and on the fixture's ordinary tests.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::Value;
use walkdir::WalkDir;

use crate::fixture::{Course, ROWS, Run, real_course};

fn programs() -> PathBuf {
    real_course().join("crates/tools/course/tests/programs")
}

/// Types the command in the folder of the programs.
fn replay(file: &Path, arguments: &[&str], typed: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_course"));
    command
        .arg("replay")
        .arg(file)
        .args(arguments)
        .current_dir(programs());
    command
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    Run::of(&mut command, typed)
}

fn replay_text(source: &str, arguments: &[&str], typed: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my try.rs");
    fs::write(&file, source).unwrap();
    replay(&file, arguments, typed)
}

fn json(run: &Run) -> Value {
    serde_json::from_str(&run.expect(0, "steps").out).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A second reader of the format, as the page would read it.
#[derive(Default)]
struct Variables {
    /// Each has a `name`, a `value`, and perhaps a `state` or a place that it refers `to`.
    by_number: HashMap<u64, Value>,
    calls: Vec<Vec<u64>>,
}

impl Variables {
    fn at(&mut self, place: &Value) -> &mut Value {
        let whole = &mut self.of(place)["value"];
        let path = list(&place["path"])
            .iter()
            .map(|it| it.as_u64().unwrap() as usize);
        path.fold(whole, |value, index| &mut value["items"][index])
    }

    fn of(&mut self, place: &Value) -> &mut Value {
        self.by_number
            .entry(place["var"].as_u64().unwrap())
            .or_default()
    }

    fn apply(&mut self, change: &Value) {
        let number = |field: &str| change[field].as_u64().unwrap();
        match change["op"].as_str().unwrap() {
            "let" => {
                self.of(change)["name"] = change["name"].clone();
                self.calls.last_mut().unwrap().push(number("var"));
            }
            "set" => {
                *self.at(change) = change["value"].clone();
                if change["path"].is_null() {
                    self.of(change)["to"] = Value::Null;
                    self.of(change)["state"] = Value::Null;
                }
            }
            "splice" => {
                let gone = number("at") as usize..(number("at") + number("remove")) as usize;
                let items = self.at(change)["items"].as_array_mut().unwrap();
                items.splice(gone, list(&change["insert"]).to_vec());
            }
            "ref" => self.of(change)["to"] = change["to"].clone(),
            "state" => self.of(change)["state"] = change["state"].clone(),
            _ => self.of(change)["name"] = Value::Null,
        }
    }

    fn shown(&mut self, name: &str) -> String {
        let mut numbers = self.calls.last().unwrap().iter();
        let var = numbers
            .rfind(|it| self.by_number[it]["name"] == name)
            .expect(name);
        let place = match &self.by_number[var]["to"] {
            Value::Null => serde_json::json!({ "var": var }),
            target => target.clone(),
        };
        match self.of(&place)["state"].as_str() {
            None | Some("current") => debug(self.at(&place)),
            Some(state) => state.to_owned(),
        }
    }
}

/// What `{:?}` would print.
fn debug(value: &Value) -> String {
    let items = list(&value["items"]);
    let joined = |items: Vec<String>| items.join(", ");
    let plain = joined(items.iter().map(debug).collect());
    let name = value["name"].as_str().unwrap_or_default();
    match value["kind"].as_str() {
        None => value.as_str().unwrap_or("not recorded").to_owned(),
        Some("list") => format!("[{plain}]"),
        Some("set") => format!("{{{plain}}}"),
        Some("tuple") => format!("{name}({plain})"),
        Some("square") => {
            let number = |index: usize| debug(&items[index]).parse::<u8>().unwrap() + 1;
            format!("[{},{}]", number(0), number(1))
        }
        Some("map") => {
            let entry =
                |it: &Value| format!("{}: {}", debug(&it["items"][0]), debug(&it["items"][1]));
            format!("{{{}}}", joined(items.iter().map(entry).collect()))
        }
        Some(_) => {
            let fields = list(&value["fields"]).iter().zip(items);
            let fields = fields.map(|(field, item)| format!("{}: {}", debug(field), debug(item)));
            format!("{name} {{ {} }}", joined(fields.collect()))
        }
    }
}

/// Compares each print of `name = value` with that variable. Returns how many there were.
fn compare_with_prints(replay: &Value) -> usize {
    let (mut variables, mut count) = (Variables::default(), 0);
    for step in list(&replay["steps"]) {
        variables.calls.extend(step.get("call").map(|_| Vec::new()));
        list(&step["changes"])
            .iter()
            .for_each(|it| variables.apply(it));
        if let Some((name, printed)) = step["print"].as_str().and_then(|it| it.split_once(" = ")) {
            let place = format!("{name} at {}:{}", replay["file"], step["line"]);
            assert_eq!(variables.shown(name), printed.trim_end(), "{place}");
            count += 1;
        }
        variables.calls.pop_if(|_| step.get("return").is_some());
    }
    assert_eq!(replay["ending"]["headline"], "The program ended.");
    count
}

#[test]
#[ignore = "slow"]
fn each_value_shown_is_the_one_that_the_program_prints() {
    let files = Vec::from_iter(fs::read_dir(programs()).unwrap().flatten());
    assert!(!files.is_empty());
    for file in files {
        let replay = json(&replay(&file.path(), &["--json"], ""));
        assert_ne!(compare_with_prints(&replay), 0, "{file:?} prints nothing");
    }
}

#[test]
#[ignore = "slow"]
fn a_pass_over_100_by_100_is_stored_as_changes() {
    let source = r#"
        fn mark(grid: &mut [Vec<usize>], row: usize, col: usize) { grid[row][col] = row + col }
        fn main() {
            let mut grid = vec![vec![0; 100]; 100];
            for row in 0..100 { for col in 0..100 { mark(&mut grid, row, col); } }
            println!("grid = {grid:?}");
        }"#;
    let run = replay_text(source, &["--json"], "");
    assert_eq!(compare_with_prints(&json(&run)), 1);
    assert!(run.out.len() < 10_000 * 1_000, "{} bytes", run.out.len());
}

#[test]
#[ignore = "slow"]
fn a_program_gets_its_arguments_its_input_and_the_folder() {
    let source = "\u{feff}struct Secret { size: u8 }\r
fn main() {\r
\tlet words: Vec<String> = std::env::args().skip(1).collect();\r
\tlet typed = std::io::read_to_string(std::io::stdin()).unwrap();\r
\tlet is_here = std::path::Path::new(\"moves.rs\").exists();\r
\tlet secret = Secret { size: 3 };\r
\tlet kept = secret;\r
\tprint!(\"\u{1b}[2J</script>\");\r
\tstd::process::exit(3);\r
}";
    let run = replay_text(source, &["--text", "--", "-x", "y"], "é\n");
    run.expect(0, r#"my try.rs:3   words = ["-x", "y"]"#)
        .expect(0, r#"typed = "é\n""#)
        .expect(0, "is_here = true")
        .expect(0, "secret is moved; kept = Secret { size: 3 }")
        .expect(0, "my try.rs:9   runs `std::process::exit(3);`")
        .expect(0, "The program ended with exit");
    assert!(!run.out.contains('\u{1b}'));
    let page = replay_text(source, &["--no-open"], "").out;
    let page = fs::read_to_string(page.trim_end()).unwrap();
    assert!(page.contains(r"\u003c/script>"));
}

#[rstest]
#[case::flood(
    "let mut at = 0;\nloop {\nat = (at + 1) % 3;\nprintln!(\"{at:999}\");\n}",
    "a cycle of 3 steps on lines 2, 3, 4."
)]
#[case::recursion(
    "fn f(n: [u64; 999]) -> u64 {\nf(n) + 1 }\nf([0; 999]);",
    "Each round starts a call"
)]
#[case::memory(
    "let mut all = Vec::new();\nloop { all.push(vec![0u8; 1 << 26]); }",
    "more than 256 MB"
)]
#[case::negative(
    "let grid = [[0; 7]; 6];\nlet col = grid.len() as i32 - 7;\ngrid[5][col as usize];",
    "That is what -1"
)]
#[case::late_panic(
    "for _ in 0..300_000 {}\npanic!(\"too late\");",
    "panicked.\n\ntoo late\n\nIt went on, but the recording was full after 200,000"
)]
#[ignore = "slow"]
fn a_bad_end_is_explained(#[case] body: &str, #[case] words: &str) {
    replay_text(&format!("fn main() {{ {body} }}"), &["--text"], "").expect(0, words);
}

#[test]
#[ignore = "slow"]
fn the_recorders_own_memory_is_not_blamed_on_the_program() {
    let source = "fn f(n: [u8; 999]) -> u64 { f(n) + 1 }\nfn main() { f([0; 999]); }";
    let run = replay_text(source, &["--text"], "");
    assert!(!run.expect(0, "stack").out.contains("256 MB"));
}

#[test]
#[ignore = "slow"]
fn errors_are_those_of_the_real_file() {
    let run = replay_text("fn main() { let a = vec![1]; drop(a); a[0]; }", &[], "");
    run.expect(1, "E0382");
    assert!(!run.out.contains("replay_probe"), "{}", run.out);
    replay_text("fn main() {", &[], "").expect(1, "unclosed delimiter");
    replay("missing.rs".as_ref(), &[], "").expect(2, "cannot read \"missing.rs\"");
}

#[test]
#[ignore = "slow"]
fn an_ordinary_test_is_replayed_and_the_answer_is_left_alone() {
    let course = Course::new();
    let answer = "pub fn answer() -> u32 {\n    let size = 7;\n    size\n}\n\
                  #[test]\nfn mine() {\n    let own = 1;\n}\n";
    course.write(ROWS, answer);
    (course.run(&["replay", "rows", "--text"]))
        .expect(0, "The test `is_eight`")
        .expect(0, "exercise.rs:2   size = 7")
        .expect(0, "Your answer is 7.");
    (course.run(&["replay", "rows", "mine", "--text"]))
        .expect(0, "own = 1")
        .expect(0, "The test passes.");
    course
        .run(&["replay", "rows", "nothing"])
        .expect(2, "no test named");
    assert_eq!(course.read(ROWS), answer);
}

#[test]
#[ignore = "slow"]
fn the_books_replays_are_up_to_date() {
    let (book, recordings) = (real_course().join("book"), "data/replays");
    for stored in WalkDir::new(book.join(recordings)).into_iter().flatten() {
        if stored.file_type().is_file() {
            let name = stored.path().strip_prefix(book.join(recordings)).unwrap();
            let snippet = book.join("snippets").join(name).with_extension("rs");
            let (snippet_path, stored_path) = (snippet.display(), stored.path().display());
            assert!(
                replay(&snippet, &["--json"], "").out == fs::read_to_string(stored.path()).unwrap(),
                "run: cargo course replay {snippet_path} --json > {stored_path}"
            );
        }
    }
}
